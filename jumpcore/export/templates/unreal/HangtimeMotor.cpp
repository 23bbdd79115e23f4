#include "HangtimeMotor.h"

#include "HangtimeAim.h"
#include "HangtimeSteering.h"

namespace Hangtime
{
static constexpr double Pushed = 0.5; // A stick this far over counts as held that way.
static constexpr double Sliver = 1e-4; // Of a tick: rounding in a frame's length, and no time to move in.
static constexpr EButton Buttons[] = {JumpButton, AttackButton, DodgeButton};

void FMotor::Update(double Seconds, const FControls& Input, IBody& Body)
{
	for (const EButton Button : Buttons)
	{
		if (Input.Held[Button] && !Held[Button]) Tapped[Button] = true;
	}
	for (double Ticks = Seconds / Dt; Ticks > Sliver;)
	{
		if (ShareLeft == 0) BeginTick(Input, Body);
		const double Share = Ticks > ShareLeft - Sliver ? ShareLeft : Ticks;
		FVec Free = Motion.Along(Contacts.WallNormal); // What has stopped it does so for the rest of the tick.
		if (Contacts.bCeiling) Free.Z = std::min(Free.Z, 0.0);
		Contacts.FloorNormal = FVec();
		Body.MoveBy(Free * Share, bOnGround, Contacts);
		Ticks -= Share;
		if (ShareLeft == 0) continue; // Something that the body hit has launched it.
		ShareLeft -= Share;
		if (ShareLeft == 0) EndTick();
	}
}

void FMotor::Launch(const FJumpTuning& Jump)
{
	Start(Jump, std::nullopt, bOnGround);
	Interrupt();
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
	LeaveFooting();
	Flight.StartFalling(Velocity.Z);
	Flight.SetVelocity(Velocity.Flat());
	Interrupt();
}

void FMotor::Interrupt()
{
	ShareLeft = 0;
	Correction = FVec();
}

void FMotor::BeginTick(FControls Input, IBody& Body)
{
	for (const EButton Button : Buttons)
	{
		if (Tapped[Button]) Input.Held[Button] = true;
	}
	Input.Stick = FVec().MoveTowards(Input.Stick.Flat(), 1);
	if (Input.Held[JumpButton] && !Held[JumpButton]) PressedAt = Tick;
	if (!Input.Stick.IsZero() && !IsLocked()) Facing = Input.Stick.Normal();

	if (Spring) Start(*Spring, std::nullopt, false);
	else if (Pogo.bTouching) Bounce(Input.Held[JumpButton]);
	else if (!Charge) PressButtons(Input, Body);
	if (Charge && !Pogo.bTouching) GoOnCharging(Input, Body);

	Motion = (bOnGround ? Run(Input.Stick) : Fly(Input, Body)) + Correction;
	Held = Input.Held;
	Tapped.fill(false);
	Contacts = FContacts();
	ShareLeft = 1;
}

void FMotor::EndTick()
{
	const FVec Moved = Contacts.Moved - std::exchange(Correction, FVec());
	if (bOnGround) AfterRunning();
	else AfterFlying(Moved);
	if (Pogo.IsOn()) Pogo.Remember(GetVelocity().Size());
	const FPhase* Phase = Flight.GetPhase();
	if (!Phase || Phase->Animation.empty())
	{
		Animation.clear();
	}
	else if (Phase->Animation != Animation)
	{
		Animation = Phase->Animation;
		Events.push_back({EHappening::Animation, Animation});
	}
	++Tick;
}

// Deciding what the buttons do.

void FMotor::PressButtons(const FControls& Input, const IBody& Body)
{
	const bool bBuffered = PressedAt && (Tick - *PressedAt) * Dt <= Tuning.JumpBuffer + Epsilon;
	for (const EButton Button : Buttons)
	{
		const bool bAsks = Button == JumpButton ? bBuffered : Input.Held[Button] && !Held[Button];
		if (bAsks && Press(Button, Body)) return;
	}
}

// Whether the press was used. In the air it tries coyote time, then a wall, then an air jump.
bool FMotor::Press(EButton Button, const IBody& Body)
{
	if (bOnGround) return Use(Button, Tuning.OnGround[Button], ESource::Ground);
	if (Grace && !Grace->Rule->Actions[Button].empty() && Lasts(*Grace, Tick))
	{
		if (!Grace->Wall.IsZero()) Facing = Grace->Wall;
		return Use(Button, Grace->Rule->Actions[Button], ESource::Coyote);
	}
	if (Button == AttackButton && !Tuning.AirAttack.empty() && !bAirAttacked)
	{
		bAirAttacked = true;
		return Use(Button, Tuning.AirAttack, ESource::Air);
	}
	if (!Tuning.OnWall[Button].empty())
	{
		const FVec Away = WallInReach(Body);
		if (!Away.IsZero())
		{
			Facing = Away;
			return Use(Button, Tuning.OnWall[Button], ESource::Wall);
		}
	}
	const bool bHasAirJump = Button == JumpButton && AirJumpsSpent < Tuning.AirJumps.size();
	return bHasAirJump && Use(Button, Tuning.AirJumps[AirJumpsSpent++], ESource::Air);
}

bool FMotor::Lasts(const FGrace& Time, int AtTick) const
{
	return (AtTick - Time.Since) * Dt < Time.Rule->Duration - Epsilon;
}

FVec FMotor::WallInReach(const IBody& Body) const
{
	const FVec Away = Body.WallTowards(Facing, Tuning.WallJumpReach);
	return Away.IsZero() ? Body.WallTowards(Facing * -1, Tuning.WallJumpReach) : Away;
}

bool FMotor::Use(EButton Button, const std::string& Name, ESource Source)
{
	const FJumpTuning* Jump = Tuning.Find(Name);
	if (!Jump) return false;
	const bool bIsFromGround = Source == ESource::Ground || (Source == ESource::Coyote && Grace->Wall.IsZero());
	if (Button == JumpButton) PressedAt.reset();
	if (Jump->ChargeTime > 0) Charge = FCharge{Jump, Button, Tick, bIsFromGround, Source, Grace};
	else Start(*Jump, Button, bIsFromGround);
	return true;
}

// It launches when the button comes up, or as the floor or coyote time runs out. It is lost with its wall.
void FMotor::GoOnCharging(const FControls& Input, const IBody& Body)
{
	const ESource Source = Charge->Source;
	const FVec Away = Source == ESource::Wall ? WallInReach(Body) : Source == ESource::Coyote ? Charge->Grace->Wall : FVec();
	if (Source == ESource::Wall && Away.IsZero())
	{
		Charge.reset();
		return;
	}
	const bool bCanWait = Source == ESource::Coyote ? Lasts(*Charge->Grace, Tick + 1) : Source != ESource::Ground || bOnGround;
	if (Input.Held[Charge->Button] && bCanWait) return;
	if (!Away.IsZero()) Facing = Away;
	const FJumpTuning& Jump = *Charge->Jump;
	const double Share = std::min(1.0, (Tick - Charge->Since) * Dt / Jump.ChargeTime);
	Start(Jump, std::nullopt, Charge->bFromGround, Jump.UnchargedScale + (1 - Jump.UnchargedScale) * Share);
}

void FMotor::Bounce(bool bHeld)
{
	if (bHeld && Pogo.CanCharge(Tick)) return;
	const FJumpTuning& Jump = *Tuning.Find(Tuning.Pogo.Jump);
	const FVec Velocity = Pogo.Bounce(Tick, Jump.LaunchSpeed);
	if (!Pogo.bOnFloor) Facing = Pogo.Normal;
	Flight.SetVelocity(Flight.GetVelocity() + Velocity.Flat());
	PressedAt.reset();
	Start(Jump, std::nullopt, false, Jump.LaunchSpeed > 0 ? Velocity.Z / Jump.LaunchSpeed : 1);
}

void FMotor::Start(const FJumpTuning& Jump, std::optional<EButton> Button, bool bIsFromGround, double Power)
{
	LeaveFooting();
	Flight.Start(Jump, Power);
	Flight.Facing = Facing;
	Current = &Jump;
	HeldBy = Button;
	bFromGround = bIsFromGround;
	bRose = bPeaked = false;
	SlideTicks = 0;
	Events.push_back({EHappening::Launch, Jump.Name});
	PlayCues(EMoment::Launch);
}

void FMotor::LeaveFooting()
{
	EndFlight();
	bOnGround = Pogo.bTouching = false;
	Charge.reset();
	Spring = nullptr;
}

void FMotor::EndFlight()
{
	Current = nullptr;
	Wall = FVec();
	Grace.reset();
	Target.reset();
}

// Working out the move.

FVec FMotor::Run(const FVec& Stick)
{
	if (Pogo.bTouching) return FVec();
	Flight.SetVelocity(Steering::Steer(Tuning, Flight.GetVelocity(), Stick, Tuning.GroundRates));
	return Flight.GetVelocity() * Dt;
}

FVec FMotor::Fly(const FControls& Input, const IBody& Body)
{
	const bool bLocked = IsLocked();
	if (!bLocked && Input.Stick.Dot(Flight.GetVelocity()) < 0) Target.reset(); // Pulling against an arc gives it up.
	SlideOrDive(Input, Body);

	if (Flight.GetTick() < 0 && !Target) SteerLaunch(Input.Stick, bLocked);
	const FVec Before = Flight.GetVelocity();
	Flight.BeginTick(!HeldBy || Input.Held[*HeldBy]);
	// A speed that a phase sets stands for its first tick.
	if (Flight.GetTick() > 0 && !Target && (Flight.GetVelocity() - Before).Size() < Epsilon)
	{
		if (bLocked && Flight.GetData()) Flight.SetVelocity(Steering::Coast(Tuning, Before));
		else SteerInAir(Input.Stick);
	}
	Flight.Move();

	if (HasArrived()) return Target->Offset;
	if (Target) Target->Offset = Target->Offset - Flight.GetMotion();
	return Flight.GetMotion();
}

void FMotor::SteerLaunch(const FVec& Stick, bool bLocked)
{
	const FJumpTuning* Data = Flight.GetData();
	if (!bLocked && Data && bFromGround) Flight.SetVelocity(Steering::TakeOff(Tuning, Flight.GetVelocity(), Stick));
	else if (!bLocked) SteerInAir(Stick);
	if (!Data || Data->StickBoost == 0) return;
	Flight.SetVelocity(Steering::Boost(Tuning, Flight.GetVelocity(), Stick, Data->StickBoost));
}

void FMotor::SteerInAir(const FVec& Stick)
{
	const double Control = Flight.GetPhase() ? Flight.GetPhase()->AirControl : Tuning.AirControl;
	Flight.SetVelocity(Steering::Steer(Tuning, Flight.GetVelocity(), Stick, Tuning.AirRates, Control));
}

// A wall slide lowers the fall cap for this tick, and a fast fall raises it.
void FMotor::SlideOrDive(const FControls& Input, const IBody& Body)
{
	const bool bFalling = Flight.GetSpeed() <= Epsilon && !Target;
	const bool bMaySlide = bFalling && Tuning.WallSlideSpeed && !Input.Stick.IsZero();
	const FVec Away = bMaySlide ? Body.WallTowards(Input.Stick.Normal(), 0) : FVec();
	const bool bSliding = Input.Stick.Dot(Away) < -Pushed, bDiving = bFalling && Input.bDown && !bSliding;
	if (!Wall.IsZero() && !bSliding && Allows(Tuning.WallCoyote)) Grace = FGrace{&Tuning.WallCoyote, Tick, Wall};
	Wall = bSliding ? Away : FVec();
	Flight.GravityScale = bDiving ? Tuning.FastFallGravity : 1;
	Flight.Stepper.MaxFallSpeed = bDiving ? Tuning.FastFallSpeed : Tuning.MaxFallSpeed;
	if (!bSliding) return;

	const double Slow = *Tuning.WallSlideSpeed, Time = Tuning.WallSlideTime;
	const double Fast = Tuning.MaxFallSpeed < Unlimited ? Tuning.MaxFallSpeed : Slow + Tuning.Gravity * Time;
	Flight.Stepper.MaxFallSpeed = Slow + (Fast - Slow) * (Time > 0 ? std::min(1.0, SlideTicks++ * Dt / Time) : 0);
	Flight.LeaveCurve();
}

// Taking in what the body met.

void FMotor::AfterRunning()
{
	Flight.SetVelocity(Flight.GetVelocity().Along(Contacts.WallNormal));
	if (!Contacts.FloorNormal.IsZero())
	{
		Stand();
		return;
	}
	const FCoyote& Rule = Tuning.GroundCoyote;
	const std::optional<FCharge> Charging = Charge;
	LeaveFooting();
	if (Allows(Rule))
	{
		if (const FJumpTuning* PreJump = Tuning.Find(Rule.PreJump)) Start(*PreJump, std::nullopt, false);
		Grace = FGrace{&Rule, Tick + 1, FVec()};
	}
	Charge = Charging;
}

void FMotor::AfterFlying(const FVec& Moved)
{
	// Engines also report what a body only brushes. That is no hit.
	const bool bLanded = Motion.Dot(Contacts.FloorNormal) < 0, bBumped = Contacts.bCeiling && Motion.Z > 0;
	FVec Away = Motion.Dot(Contacts.WallNormal) < 0 ? Contacts.WallNormal : FVec();
	const bool bArrived = HasArrived();
	if (bLanded)
	{
		// The body has slid on for the whole tick, but a bounce starts from where it touched.
		const double TimeLeft = Flight.HitFloor(Moved.Z);
		FVec Rest = (Flight.GetMotion() - Moved).Flat();
		if (Contacts.Spring.empty() && !Pogo.IsOn()) Rest = Rest + Flight.GetVelocity() * TimeLeft;
		else if (Rest.Dot(Away) > Sliver * Flight.GetMotion().Flat().Size()) Away = FVec();
		Correction = Rest.Along(Away);
	}
	else if (bBumped)
	{
		Flight.HitCeiling(Moved.Z);
		Correction = (Flight.GetMotion() - Moved).Along(Away);
	}
	const FVec Impact = GetVelocity();
	Flight.SetVelocity(Flight.GetVelocity().Along(Away));
	NoteProgress(bLanded);
	if (bArrived)
	{
		Correction = FVec();
		Events.push_back({EHappening::Arrive, Current->Name});
		Refill();
	}
	if (bArrived || bBumped || !Away.IsZero()) Target.reset();
	if (bLanded) Land();
	else if (!Away.IsZero() && !bArrived) Pogo.HitWall(Away, Impact, Tick);
}

void FMotor::Land()
{
	Stand();
	if (!Spring) Pogo.HitFloor(Contacts.FloorNormal, GetVelocity(), Tick);
	Events.push_back({EHappening::Land, Surface});
	PlayCues(EMoment::Land);
	Refill();
	CarryCharge();
	EndFlight();
	Flight.StartFalling(0);
	bOnGround = true;
}

// A charge goes on after a landing only if its button makes the same jump on the ground.
void FMotor::CarryCharge()
{
	if (Charge && Tuning.OnGround[Charge->Button] == Charge->Jump->Name)
	{
		Charge->Source = ESource::Ground;
		Charge->bFromGround = true;
	}
	else
	{
		Charge.reset();
	}
}

void FMotor::Stand()
{
	Surface = Contacts.Surface;
	Spring = Contacts.Spring.empty() ? nullptr : Tuning.Find(Contacts.Spring);
}

void FMotor::Refill()
{
	AirJumpsSpent = 0;
	SlideTicks = 0;
	bAirAttacked = false;
}

// Telling the game.

void FMotor::NoteProgress(bool bLanded)
{
	if (!Current) return;
	bRose = bRose || Flight.GetMotion().Z > 1e-6;
	if (bRose && !bPeaked && (bLanded || Flight.GetSpeed() <= Epsilon))
	{
		bPeaked = true;
		Events.push_back({EHappening::Apex, Current->Name});
		PlayCues(EMoment::Apex);
	}
	PlayCues(EMoment::Time);
}

// On its own surface, a cue takes the place of that moment's plain ones.
void FMotor::PlayCues(EMoment Moment)
{
	if (!Current) return;
	for (const FCue& Cue : Current->Cues)
	{
		if (Cue.On != Moment) continue;
		if (Moment == EMoment::Time && std::floor((Cue.Time + Epsilon) / Dt) != Flight.GetTick()) continue;
		const bool bSurfaceHasOwn = std::any_of(Current->Cues.begin(), Current->Cues.end(), [&](const FCue& Other)
		{
			return Other.On == Moment && Other.Time == Cue.Time && Other.Surface == Surface;
		});
		if (bSurfaceHasOwn ? Cue.Surface == Surface : Cue.Surface.empty()) Events.push_back({EHappening::Cue, Cue.Name});
	}
}
}
