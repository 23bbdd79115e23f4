%% always
%% at state
string spring; // The jump that the floor makes.
%% at launch
if (spring != null)
{
    OnGround = false;
    %% if spring_button
    if (tuning.Find(spring).FollowsButton && tuning.Find(spring).ChargeTime == 0)
    {
        Start(spring, ControlButton.Jump);
        pressedAt = null;  %% jump_buffer
        if (!input.Jump) flight.StartLetGo();
        return;
    }
    %% endif
    Start(spring);
    return;
}
%% at stand
spring = string.IsNullOrEmpty(contacts.Spring) ? null : contacts.Spring;
%% at reset
spring = null;
