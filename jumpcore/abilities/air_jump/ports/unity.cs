%% at state
int airJumpsSpent;
%% at press
if (button == ControlButton.Jump && airJumpsSpent < tuning.AirJumps.Count) return tuning.AirJumps[airJumpsSpent++];
%% at refill
airJumpsSpent = 0;
