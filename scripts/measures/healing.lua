-- One wounded soldier in a building. A trial's row: the seconds until he is fit.

run_trials(function(middle)
   local building = player:place_building(SET_UP.building, middle, false, true)
   local soldier = station(building, {SET_UP.soldier})[1]
   local full = health(soldier)
   soldier.current_health = SET_UP.hp
   -- The building heals on each whole second of its age, so look in between.
   local seconds = 0
   sleep(500)
   while health(soldier) < full do
      sleep(1000)
      seconds = seconds + 1
   end
   return {seconds}
end)
