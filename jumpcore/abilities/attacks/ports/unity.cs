%% at state
bool airAttacked;
%% at press
if (button == ControlButton.Attack && tuning.AirAttack != null && !airAttacked)
{
    airAttacked = true;
    return tuning.AirAttack;
}
%% at refill
airAttacked = false;
