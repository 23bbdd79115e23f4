%% always
%% at bounces
!string.IsNullOrEmpty(contacts.Spring)
%% at about_to_launch
(OnGround && !string.IsNullOrEmpty(contacts.Spring))
%% at launch
if (OnGround && !string.IsNullOrEmpty(contacts.Spring))
{
    OnGround = false;
    %% if spring_button
    JumpTuning spring = tuning.Find(contacts.Spring);
    if (spring.FollowsButton && spring.ChargeTime == 0)
    {
        Start(spring.Name, ControlButton.Jump);
        %% hook use_jump
        if (!input.Jump) flight.StartLetGo();
        return;
    }
    %% endif
    Start(contacts.Spring);
    return;
}
