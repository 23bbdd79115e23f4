#include "HangtimeMotor.h"

#include "HangtimeAim.h"

namespace Hangtime
{
void FMotor::Update(double Seconds, const FControls& Latest, IBody& InBody)
{
	Body = &InBody;
	for (const EButton Button : Buttons) Presses[Button] |= Latest.Held[Button] && !Input.Held[Button];
	for (double Ticks = Seconds / Dt; Ticks > Sliver;)
	{
		if (ShareLeft == 0) BeginTick(Latest);
		const double Share = Ticks > ShareLeft - Sliver ? ShareLeft : Ticks;
		FVec Free = Motion.Along(Contacts.WallNormal); // What has stopped it does so for the rest of the tick.
		if (Contacts.bCeiling) Free.Z = std::min(Free.Z, 0.0);
		Contacts.FloorNormal = FVec();
		if (!Hold.empty()) Body->Shift(Free * Share);  %% holds
		«"else " if holds»Body->MoveBy(Free * Share, bOnGround, Contacts);
		Ticks -= Share;
		if (ShareLeft == 0) continue; // Something that the body hit has launched it.
		ShareLeft -= Share;
		if (ShareLeft == 0) EndTick();
	}
}

void FMotor::Launch(const FJumpTuning& Jump)
{
	Start(Jump);
	Correction = FVec();
}

bool FMotor::LaunchAt(const FJumpTuning& Jump, const FVec& Offset)
{
	const std::optional<FShot> Shot = AimAt(Tuning, Jump.Aim, Offset);
	if (!Shot) return false;
	Launch(Jump);
	Flight.StartFalling(Shot->Velocity.Z, Jump.Aim.GravityScale);
	Flight.SetVelocity(Shot->Velocity.Flat());
	Target = FTarget{Offset, Shot->Time};
	return true;
}

void FMotor::Push(const FVec& Velocity)
{
	%% hook push
	Fall(Velocity.Z);
	Flight.SetVelocity(Velocity.Flat());
	Correction = FVec();
}
}
