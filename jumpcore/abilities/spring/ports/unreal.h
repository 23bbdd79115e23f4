%% always
%% at state
const FJumpTuning* Spring = nullptr; // The jump that the floor makes.
%% at launch
if (Spring)
{
	bOnGround = false;
	%% if spring_button
	if (Spring->bFollowsButton && Spring->ChargeTime == 0)
	{
		Start(*Spring, JumpButton);
		PressedAt = -Unlimited;  %% jump_buffer
		if (!Input.Held[JumpButton]) Flight.StartLetGo();
		return;
	}
	%% endif
	return Start(*Spring);
}
%% at stand
Spring = Tuning.Find(Contacts.Spring);
%% at reset
Spring = nullptr;
