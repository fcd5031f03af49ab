-- What the scenarios share: soldiers, and the plots of the map on which trials run side by side.
include "scripting/coroutine.lua"

local game = wl.Game()
local player, enemy = game.players[1], game.players[2]

-- The field q steps east and r steps south-east of a plot's middle, which is in an even row.
local function field_at(middle, q, r)
   local map = game.map
   return map:get_field((middle.x + q + r // 2) % map.width, (middle.y + r) % map.height)
end

-- The game raises an error for any property of an object that is gone.
local function stands(object)
   local readable, serial = pcall(function() return object.serial end)
   return readable and serial ~= 0
end

local function health(soldier)
   return stands(soldier) and soldier.current_health or 0
end

-- Stations soldiers one at a time, since the order in which they joined matters, and returns them.
local function station(building, soldiers)
   local wanted, keys, known, stationed = {}, {}, {}, {}
   for _, soldier in ipairs(soldiers) do
      local levels = {soldier.health, soldier.attack, soldier.defense, soldier.evade}
      local name = table.concat(levels, " ")
      keys[name] = keys[name] or levels
      wanted[keys[name]] = (wanted[keys[name]] or 0) + 1
      building:set_soldiers(wanted)
      for _, bob in ipairs(building.fields[1].bobs) do
         if bob.descr.type_name == "soldier" and not known[bob.serial] then
            known[bob.serial] = true
            table.insert(stationed, bob)
            if soldier.hp then bob.current_health = soldier.hp end
         end
      end
   end
   assert(#stationed == #soldiers, "a soldier is missing")
   return stationed
end

-- Calls trial(middle of a plot) SET_UP.trials times, prints the numbers that each returns, and quits.
local function run_trials(trial)
   local begun, ended = 0, 0
   local function work(middle)
      while begun < SET_UP.trials do
         begun = begun + 1
         local number = begun
         print(("TRIAL %d: %s"):format(number, table.concat(trial(middle), " ")))
         ended = ended + 1
         sleep(2000)
      end
   end
   run(function()
      sleep(100)
      for _ = 1, SET_UP.rolls_to_skip do math.random(2) end
      game.allow_saving = false
      game.desired_speed = 1000000
      for y = PLOT // 2, game.map.height - 1, PLOT do
         for x = PLOT // 2, game.map.width - 1, PLOT do
            run(work, game.map:get_field(x, y))
            sleep(43)
         end
      end
      while ended < SET_UP.trials do sleep(2000) end
      wl.ui.MapView():close()
   end)
end
