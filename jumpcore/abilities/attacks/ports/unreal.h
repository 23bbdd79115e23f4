%% at state
bool bAirAttacked = false;
%% at press
if (Button == AttackButton && !Tuning.AirAttack.empty() && !std::exchange(bAirAttacked, true)) return Tuning.AirAttack;
%% at refill
bAirAttacked = false;
