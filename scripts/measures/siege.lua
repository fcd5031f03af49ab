-- An attack on one building, from sites in a random direction and at a random distance.
-- A trial's row: fell (0 or 1), attackers dead, defenders dead, milliseconds, then the health that
-- the first attacker and the first defender have left.

local SITE_SENDS, SITES_APART, FARTHEST = 11, 5, 20
local HOME_GUARD = {attack = 0, defense = 0, evade = 0, health = 0}
local LONGEST = 3600 * 1000

-- The fields at this distance, clockwise from the east.
local function ring(middle, distance)
   local fields, q, r = {}, distance, 0
   for _, way in ipairs{{-1, 1}, {-1, 0}, {0, -1}, {1, -1}, {1, 0}, {0, 1}} do
      for _ = 1, distance do
         table.insert(fields, field_at(middle, q, r))
         q, r = q + way[1], r + way[2]
      end
   end
   return fields
end

-- Builds the attackers' sites. Returns the attackers in their order, each with his home.
local function muster(middle, radius, built, everyone)
   local places = ring(middle, math.tointeger(math.random(radius + 3, FARTHEST)))
   local place, army = math.tointeger(math.random(#places)), {}
   for first = 1, #SET_UP.attackers, SITE_SENDS do
      local home, garrison = places[place % #places + 1], {}
      -- Who joined last leaves first, but a site keeps its very last at home.
      for at = math.min(first + SITE_SENDS - 1, #SET_UP.attackers), first, -1 do
         table.insert(garrison, SET_UP.attackers[at])
      end
      table.insert(garrison, HOME_GUARD)
      garrison = station(player:place_building(SET_UP.home, home, false, true), garrison)
      for at = #garrison - 1, 1, -1 do table.insert(army, {soldier = garrison[at], home = home}) end
      table.move(garrison, 1, #garrison, #everyone + 1, everyone)
      table.insert(built, home)
      place = place + SITES_APART
   end
   return army
end

-- Version 1.1 gives scripts no attack order, so this presses the buttons of its window.
local function order_attack(target, soldiers)
   player:reveal_fields{target}
   wl.ui.MapView():click(target)
   local buttons = wl.ui.MapView().windows.attack.buttons
   for _ = 2, soldiers do buttons.more:click() end
   buttons.attack:click()
end

local function is_anyone_out(army)
   local anyone = false
   for _, attacker in ipairs(army) do
      if not attacker.done then
         local is_dead = health(attacker.soldier) == 0
         local is_home = not is_dead and attacker.soldier.field == attacker.home
         attacker.done = is_dead or (is_home and attacker.has_left)
         attacker.has_left = not is_home
         anyone = anyone or not attacker.done
      end
   end
   return anyone
end

-- Buildings go first, or a warehouse replaces the soldiers that it loses.
local function clear(built, everyone)
   for _, field in ipairs(built) do
      if field.immovable then field.immovable:remove() end
      if field.brn.immovable then field.brn.immovable:remove() end
      for _, bob in ipairs(field.bobs) do bob:remove() end
   end
   for _, soldier in ipairs(everyone) do
      if stands(soldier) then soldier:remove() end
   end
end

run_trials(function(middle)
   local target = enemy:place_building(SET_UP.building, middle, false, true)
   local garrison = station(target, SET_UP.defenders)
   local built, everyone = {}, {table.unpack(garrison)}
   local army = muster(middle, target.descr.conquers, built, everyone)
   table.insert(built, middle)
   if SET_UP.supplied then
      table.insert(built, field_at(middle, 3, 0))
      enemy:place_building(enemy.tribe_name .. "_warehouse", built[#built], false, true)
      enemy:place_road("normal", target.flag, "r", "r", "r", true)
   end

   -- So that the order falls anywhere between two ticks of healing.
   sleep(1000 + math.random(1000))
   for at, defender in ipairs(SET_UP.defenders) do
      if defender.hp then garrison[at].current_health = defender.hp end
   end
   for at, attacker in ipairs(SET_UP.attackers) do
      if attacker.hp then army[at].soldier.current_health = attacker.hp end
   end
   local start = game.time
   order_attack(middle, #army)
   repeat
      sleep(1000)
      assert(game.time - start < LONGEST, "the siege is stuck")
   until not stands(target) or not is_anyone_out(army)

   local dead = {0, 0}
   for _, attacker in ipairs(army) do
      if health(attacker.soldier) == 0 then dead[1] = dead[1] + 1 end
   end
   for _, defender in ipairs(garrison) do
      if health(defender) == 0 then dead[2] = dead[2] + 1 end
   end
   local fell = stands(target) and 0 or 1
   local row = {fell, dead[1], dead[2], game.time - start, health(army[1].soldier), health(garrison[1])}
   sleep(100)
   clear(built, everyone)
   return row
end)
