-- A rookie becomes a hero in two training sites beside a headquarters, which never lack a ware.
-- A trial's row: the wares consumed, the milliseconds, and his health at the end.

local APART = 5

local function build_school(name, middle, way)
   local school = player:place_building(name, field_at(middle, way == "r" and -APART or APART, 0), false, true)
   player:place_road("normal", school.flag, way, way, way, way, way, true)
   school:set_workers(school.valid_workers)
   school:set_inputs(school.valid_inputs)
   return school
end

-- Returns the number of wares that it took.
local function refill(school)
   local missing = 0
   for ware, room in pairs(school.valid_inputs) do missing = missing + room - school:get_inputs(ware) end
   if missing > 0 then school:set_inputs(school.valid_inputs) end
   return missing
end

local function promotions(soldier)
   return soldier.attack_level + soldier.defense_level + soldier.evade_level + soldier.health_level
end

run_trials(function(middle)
   player:place_building(player.tribe_name .. "_headquarters", middle, false, true)
   local first, second = build_school(SET_UP.schools[1], middle, "r"), build_school(SET_UP.schools[2], middle, "l")
   local soldier = station(first, {SET_UP.soldier})[1]
   local start, wares = game.time, 0
   while promotions(soldier) < SET_UP.promotions do
      sleep(100)
      wares = wares + refill(first) + refill(second)
   end
   return {wares, game.time - start, health(soldier)}
end)
