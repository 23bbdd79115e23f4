%% always
%% at bounces
!Contacts.Spring.empty()
%% at about_to_launch
(bOnGround && Tuning.Find(Contacts.Spring))
%% at launch
if (const FJumpTuning* Spring = bOnGround ? Tuning.Find(Contacts.Spring) : nullptr)
{
	bOnGround = false;
	%% if spring_button
	if (Spring->bFollowsButton && Spring->ChargeTime == 0)
	{
		Start(*Spring, JumpButton);
		%% hook use_jump
		if (!Input.Held[JumpButton]) Flight.StartLetGo();
		return;
	}
	%% endif
	return Start(*Spring);
}
