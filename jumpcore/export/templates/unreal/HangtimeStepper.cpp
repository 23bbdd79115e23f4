#include "HangtimeStepper.h"

#include <algorithm>
#include <cmath>

namespace Hangtime
{
%% if speed_step
static double RoundTiesToEven(double Value)
{
	const bool bTie = std::abs(Value - std::floor(Value) - 0.5) < Epsilon;
	return bTie ? 2 * std::round(Value / 2) : std::round(Value);
}

%% endif
FStepper::FStepper(const FTuning& InTuning)
	: Tuning(InTuning)
	, Dt(1 / InTuning.Hz)
	, bExact(InTuning.Integrator == EIntegrator::Exact)
	, MaxFallSpeed(InTuning.MaxFallSpeed)
{
	if (Tuning.Integrator == EIntegrator::Explicit) OldSpeedShare = 1;
	if (Tuning.Integrator == EIntegrator::Verlet) OldSpeedShare = 0.5;
	%% if drag

	const double Loss = Tuning.Drag * Dt / Tuning.Substeps;
	switch (Tuning.DragRule)
	{
	case EDragRule::Exponential: DragBefore = std::exp(-Loss); break;
	case EDragRule::LinearBefore: DragBefore = 1 - Loss; break;
	case EDragRule::DivideBefore: DragBefore = 1 / (1 + Loss); break;
	case EDragRule::LinearAfter: DragAfter = 1 - Loss; break;
	case EDragRule::DivideAfter: DragAfter = 1 / (1 + Loss); break;
	case EDragRule::DivideAfterMove: DragAfterMove = 1 / (1 + Tuning.Drag * Dt); break;
	}
	if (Tuning.bRigid && Tuning.Drag > 0) FindHorizontalShares();
	%% endif
}

%% if drag
void FStepper::FindHorizontalShares()
{
	TravelShare = 0;
	for (int Substep = 0; Substep < Tuning.Substeps; ++Substep)
	{
		const double Next = KeptShare * DragBefore * DragAfter;
		TravelShare += (KeptShare * OldSpeedShare + Next * (1 - OldSpeedShare)) / Tuning.Substeps;
		KeptShare = Next;
	}
	KeptShare *= DragAfterMove;
	if (bExact) TravelShare = -std::expm1(-Tuning.Drag * Dt) / (Tuning.Drag * Dt);
}

%% endif
double FStepper::Travel(double Time) const
{
	%% if drag
	if (KeptShare == 1) return Time;
	Time = std::min(Time, 1e6); // An arc that never comes down has an unlimited time.
	const double Ticks = std::floor(Time / Dt), Left = std::pow(KeptShare, Ticks);
	return TravelShare * (Dt * (1 - Left) / (1 - KeptShare) + Left * (Time - Ticks * Dt));
	%% else
	return Time;
	%% endif
}

%% if fall_gravity
// The gravity that acts at this upward speed. A character that is not rising is falling.
double FStepper::Pull(double Speed, double Gravity) const
{
	return Speed <= Epsilon && Gravity > 0 ? Gravity * Tuning.FallGravityScale.value_or(1) : Gravity;
}

%% endif
double FStepper::Tick(double& Speed, double Gravity) const
{
	%% set next = "(Speed * DragBefore - Gravity * H) * DragAfter" if drag else "Speed - Gravity * H"
	Gravity = Pull(Speed, Gravity);  %% fall_gravity
	%% if substeps
	const double H = Dt / Tuning.Substeps;
	double Rise = 0;
	for (int Substep = 0; Substep < Tuning.Substeps; ++Substep)
	{
		const double Next = std::max(«next», -MaxFallSpeed);
		Rise += (Speed * OldSpeedShare + Next * (1 - OldSpeedShare)) * H;
		Speed = Next;
	}
	%% else
	const double H = Dt, Before = Speed;
	Speed = std::max(«next», -MaxFallSpeed);
	const double Rise = (Before * OldSpeedShare + Speed * (1 - OldSpeedShare)) * H;
	%% endif
	Speed *= DragAfterMove;  %% drag
	if (Tuning.SpeedStep > 0) Speed = RoundTiesToEven(Speed / Tuning.SpeedStep) * Tuning.SpeedStep;  %% speed_step
	return Rise;
}

double FStepper::Glide(double& Speed, double Gravity, double Time) const
{
	%% if fall_gravity
	const double Apex = Speed > Epsilon ? TimeUnder(Speed, Gravity, 0) : Unlimited;
	if (Apex < Time)
	{
		const double Climb = Glide(Speed, Gravity, Apex);
		return Climb + Glide(Speed = 0, Gravity, Time - Apex);
	}
	Gravity = Pull(Speed, Gravity);
	%% endif
	const double Start = std::max(Speed, -MaxFallSpeed), Slowing = Gravity«" + Tuning.Drag * Start" if drag»;
	const double Uncapped = Slowing > 0 ? std::min(Time, TimeUnder(Start, Gravity, -MaxFallSpeed)) : Time;
	// Near 0 the closed form cancels to nothing, so its series stands in.  %% drag
	const double X = Tuning.Drag * Uncapped;  %% drag
	const double Second = X > 1e-3 ? (std::expm1(-X) + X) / (X * X) : 0.5 - X / 6 + X * X / 24;  %% drag
	Speed = Start - Slowing * Uncapped«" * (1 - X * Second)" if drag»;
	return (Start - Slowing * Uncapped * «"Second" if drag else "0.5"») * Uncapped + Speed * (Time - Uncapped);
}

double FStepper::TimeToSpeed(double Speed, double Gravity, double Wanted) const
{
	if (Wanted < 0 && Speed > Epsilon) return TimeUnder(Speed, Gravity, 0) + TimeToSpeed(0, Gravity, Wanted);  %% fall_gravity
	return TimeUnder(Speed, «"Pull(Speed, Gravity)" if fall_gravity else "Gravity"», Wanted);
}

// The time to a speed under one gravity.
double FStepper::TimeUnder(double Speed, double Gravity, double Wanted) const
{
	if (Speed <= Wanted) return 0;
	%% if drag
	const double Drag = Tuning.Drag, Slowing = Gravity + Drag * Speed;
	if (Slowing <= 0) return Unlimited;
	const double Plain = (Speed - Wanted) / Slowing;
	if (Drag * Plain >= 1) return Unlimited;
	return Drag > 0 ? -std::log1p(-Drag * Plain) / Drag : Plain;
	%% else
	return Gravity > 0 ? (Speed - Wanted) / Gravity : Unlimited;
	%% endif
}
}
