%% at state
std::size_t AirJumpsSpent = 0;
%% at press
if (Button == JumpButton && AirJumpsSpent < Tuning.AirJumps.size()) return Tuning.AirJumps[AirJumpsSpent++];
%% at refill
AirJumpsSpent = 0;
%% at load
for (const std::string& Item : Row.Items("character.air_jumps")) Row.ReadJump(Tuning.AirJumps.emplace_back(), {Item});
