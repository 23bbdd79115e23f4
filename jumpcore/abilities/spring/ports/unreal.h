%% always
%% at state
const FJumpTuning* Spring = nullptr; // The jump that the floor makes.
%% at launch
if (Spring)
{
	bOnGround = false;
	return Start(*Spring);
}
%% at stand
Spring = Tuning.Find(Contacts.Spring);
%% at reset
Spring = nullptr;
