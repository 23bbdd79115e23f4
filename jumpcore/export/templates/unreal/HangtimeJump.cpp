#include "HangtimeJump.h"

#include "HangtimeCurve.h"  %% curves

namespace Hangtime
{
void FJump::Start(const FJumpTuning& Jump, double InPower)
{
	StartFalling(Jump.LaunchSpeed * InPower);
	Data = &Jump;
	Power = InPower;
	Now.bOnCurve = !Jump.Keys.empty();  %% curves
}

void FJump::StartFalling(double Speed, double InGravityScale)
{
	const FVec Velocity = Now.Velocity;
	Now = FProgress();
	Now.Speed = Speed;
	Now.Velocity = Velocity;
	Data = nullptr;
	Tick = -1;
	bReleased = false;
	PlainGravityScale = InGravityScale;
}

%% if spring_button
void FJump::StartLetGo()
{
	%% if release_cut
	Tick = 0;
	LetGo();
	Tick = -1;
	%% else
	bReleased = true;
	%% endif
}

%% endif
double FJump::Step(bool bHeld)
{
	BeginTick(bHeld);
	Move();
	return Motion.Z;
}

void FJump::BeginTick(bool bHeld)
{
	Elapsed = 0;
	if (++Tick > 0 && «"(!bHeld || bReleased)" if cut_limits else "!bHeld && !bReleased"») «"LetGo()" if release_cut else "bReleased = true"»;
	if (Tick == 0) StartPhase();  %% phases
	else EnterPhases();  %% phases
}

void FJump::Move()
{
	BeforeMove = Now;
	MoveUntil(Stepper.Dt);
	SlowByDrag();  %% drag
}

double FJump::HitFloor(double Rise)
{
	RewindTo(Rise, -1);
	SlowByDrag();  %% drag
	return Stepper.Dt - Elapsed;
}

void FJump::HitCeiling(double Rise)
{
	if (Stepper.bExact) RewindTo(Rise, 1);  %% exact
	if (Stepper.bExact && Now.bOnCurve) Advance(CurveSpan, 0);  %% exact and curves
	LeaveCurve();  %% curves
	Now.Speed = std::min(Now.Speed, 0.0);
	Motion.Z = Rise;
	%% if exact
	if (!Stepper.bExact) return;
	EnterPhases(); // The stop may end a phase, and the next may launch into the ceiling again.  %% phases
	Now.Speed = std::min(Now.Speed, 0.0);  %% phases
	GlideUntil(Stepper.Dt); // The rest of the tick is spent falling.
	SlowByDrag();  %% drag
	if (Motion.Z <= Rise) return;
	Motion.Z = Rise; // Still pressed against it.
	Now.Speed = 0;
	%% endif
}

const FPhase* FJump::GetPhase() const
{
	return Data && Now.PhaseIndex < Data->Phases.size() ? &Data->Phases[Now.PhaseIndex] : nullptr;
}

double FJump::GetGravity() const
{
	const FPhase* Phase = GetPhase();
	const double Own = !Phase ? PlainGravityScale : bReleased ? Phase->ReleasedGravityScale : Phase->GravityScale;
	return Stepper.Tuning.Gravity * GravityScale * Own;
}

%% if phases
double FJump::GetTimeLeftInPhase() const
{
	const FPhase* Phase = GetPhase();
	if (!Phase) return Unlimited;
	const double Age = (Tick - Now.PhaseTick) * Stepper.Dt + (Elapsed - Now.PhaseOffset);
	return (bReleased && Phase->bEndsOnRelease ? std::min(Phase->Duration, Phase->MinDuration) : Phase->Duration) - Age;
}

%% endif
%% if release_cut
void FJump::LetGo()
{
	const bool bIsDue = Data && CutIsDue();  %% cut_limits
	bReleased = true;
	if («"!bIsDue" if cut_limits else "!Data"» || Now.Speed <= 0) return;
	const double Cut = std::min(Now.Speed * Data->ReleaseSpeedScale, Data->ReleaseSpeedCap);
	if (Cut != Now.Speed) LeaveCurve();  %% curves
	Now.Speed = Cut;
}

%% endif
%% if cut_limits
bool FJump::CutIsDue() const
{
	const double Time = Tick * Stepper.Dt + Epsilon, After = Data->ReleaseAfter.value_or(0);
	if (Now.Speed <= Data->ReleaseAbove.value_or(0) || Time < After) return false;
	if (Time >= Data->ReleaseWithin.value_or(Unlimited)) return false;
	return !bReleased || Data->bReleaseEveryTick || Time - Stepper.Dt < After;
}

%% endif
%% if phases
void FJump::EnterPhases()
{
	while (GetPhase() && (GetTimeLeftInPhase() <= Epsilon || Now.Speed <= GetPhase()->UntilSpeed + Epsilon))
	{
		++Now.PhaseIndex;
		Now.PhaseTick = Tick;
		Now.PhaseOffset = Elapsed;
		StartPhase();
	}
}

void FJump::StartPhase()
{
	const FPhase* Phase = GetPhase();
	if (!Phase) return;
	if (Phase->LaunchSpeed) Now.Speed = *Phase->LaunchSpeed * Power;
	%% if directed_phases
	if (!Phase->ForwardSpeed && !Phase->SideSpeed) return;
	const FVec Left{Facing.Y, -Facing.X, 0};
	const double Forward = Phase->ForwardSpeed ? *Phase->ForwardSpeed * Power : Now.Velocity.Dot(Facing);
	const double Side = Phase->SideSpeed ? *Phase->SideSpeed * Power : Now.Velocity.Dot(Left);
	Now.Velocity = Facing * Forward + Left * Side;
	%% endif
}

%% endif
// Makes the tick's move from its start, up to this many seconds into it.
void FJump::MoveUntil(double Until)
{
	Now = BeforeMove;
	Elapsed = 0;
	Motion = FVec();
	%% if curves
	if (Now.bOnCurve)
	{
		FollowCurve(Until);
		if (Now.bOnCurve || !Stepper.bExact) return Advance(Until, Now.Speed * (Until - Elapsed));
	}
	%% endif
	if (Stepper.bExact) return GlideUntil(Until);  %% exact
	EnterPhases();  %% phases
	Advance(Until, Stepper.Tick(Now.Speed, GetGravity()) * (Until / Stepper.Dt));
}

// The way is 1 for a rise that was reached going up, and -1 going down.
// Moving level along a floor or a ceiling is no hit, so it must pass that rise by more than rounding.
void FJump::RewindTo(double Rise, double Way)
{
	double Early = 0, Late = Stepper.Dt;
	for (int Halving = 0; Halving < 30; ++Halving)
	{
		const double Middle = (Early + Late) / 2;
		MoveUntil(Middle);
		((Motion.Z - Rise) * Way > 1e-12 ? Late : Early) = Middle;
	}
	MoveUntil(Late); // Just after the hit, so that a phase that caused it has begun.
}

%% if exact
// Follows the true arc«", and cuts it wherever a phase ends" if phases».
void FJump::GlideUntil(double Until)
{
	%% if phases
	while (Elapsed < Until)
	{
		EnterPhases();
		const FPhase* Phase = GetPhase();
		double End = Elapsed + GetTimeLeftInPhase(), Speed = Now.Speed;
		if (End >= Until - Epsilon) End = Until;
		double Rise = Stepper.Glide(Now.Speed, GetGravity(), End - Elapsed);
		if (Phase && Now.Speed < Phase->UntilSpeed - Epsilon)
		{
			End = std::min(End, Elapsed + Stepper.TimeToSpeed(Speed, GetGravity(), Phase->UntilSpeed));
			Rise = Stepper.Glide(Speed, GetGravity(), End - Elapsed);
			Now.Speed = Phase->UntilSpeed;
		}
		Advance(End, Rise);
	}
	%% else
	if (Elapsed < Until) Advance(Until, Stepper.Glide(Now.Speed, GetGravity(), Until - Elapsed));
	%% endif
}

%% endif
%% if curves
// The tick that passes the apex stops there, so no tick rate can miss it. The next one catches up.
void FJump::FollowCurve(double Until)
{
	const std::vector<FCurveKey>& Keys = Data->Keys;
	// A share of the speed gives that share of the time, and its square of the height.
	const double Share = std::max(Power, Epsilon), From = Tick * Stepper.Dt / Share;
	double To = GetTime() / Share, Span = Stepper.Dt;
	const bool bAtApex = To >= Data->ApexTime - Epsilon && (Tick == 0 || From < Data->ApexTime - Epsilon);
	const bool bOver = !bAtApex && To >= Keys.back().Time - Epsilon;
	if (bAtApex || bOver)
	{
		To = bAtApex ? Data->ApexTime : Keys.back().Time;
		Span = std::clamp((To - From) * Share, 0.0, Span);
	}
	std::size_t Index = 1;
	while (Index < Keys.size() - 1 && Keys[Index].Time <= To) ++Index;
	const FCurveSegment Segment(Keys[Index - 1], Keys[Index]);
	const double S = (To - Segment.Start) / Segment.Span;
	const double Rise = (bAtApex ? Data->ApexHeight : Segment.HeightAt(S)) * Share * Share - Now.CurveHeight;
	Now.Speed = bAtApex ? 0 : Segment.SpeedAt(S) * Share;
	Now.CurveHeight += Rise;
	CurveSpan = Span;  %% exact
	Now.bOnCurve = !bOver || Until < Span;
	if (Until < Span) Advance(Until, Rise * Until / Span);
	else Advance(Span, Rise);
}

%% endif
void FJump::Advance(double Until, double Rise)
{
	Motion = Motion + (Now.Velocity * (Until - Elapsed)«" * Stepper.TravelShare" if drag»).WithZ(Rise);
	Elapsed = Until;
}
}
