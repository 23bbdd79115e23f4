#include "HangtimeAim.h"

#include "HangtimeStepper.h"

namespace Hangtime
{
static constexpr double LongestFlight = 120; // Seconds.
static constexpr double FastestLaunch = 1e9;

/** The point nearest to No at which the test still holds, given that it does at Yes. */
template <typename TestType>
static double Bisect(const TestType& Holds, double No, double Yes)
{
	for (int Halving = 0; Halving < 50; ++Halving)
	{
		const double Middle = (No + Yes) / 2;
		(Holds(Middle) ? Yes : No) = Middle;
	}
	return Yes;
}

/** A speed here is always the upward speed at the launch. */
struct FArcSolver
{
	/** With a time of 0 there is no arc. */
	struct FArc
	{
		double Speed = 0, Time = 0;
	};

	const FStepper Stepper;
	const double Gravity, Distance, Rise;

	FArc ByLeastSpeed() const
	{
		const double Reach = std::hypot(Distance, Rise);
		if (Reach < Epsilon) return {};
		const double Time = std::sqrt(2 * Reach / Gravity), Speed = (Rise + Reach) / Time;
		const bool bUnderCap = Gravity * Time - Speed <= Stepper.MaxFallSpeed;  %% exact
		const bool bPlain = Stepper.Tuning.Drag == 0 && !Stepper.Tuning.FallGravityScale;  %% exact
		if (Stepper.bExact && bPlain && bUnderCap) return {Speed, Time};  %% exact
		double Low = SpeedForApex(std::max(Rise, 0.0)), Best = Low;

		// Golden section. No better launch has an upward part above the whole speed of one that works.
		double High = std::min(Effort(Low + Speed + Gravity * Stepper.Dt), FastestLaunch);
		for (int Narrowing = 0; Narrowing < 25 && Distance > 0; ++Narrowing)
		{
			const double Inset = 0.3819660112501051 * (High - Low);
			const bool bLeftIsBetter = Effort(Low + Inset) <= Effort(High - Inset);
			Best = bLeftIsBetter ? Low + Inset : High - Inset;
			if (bLeftIsBetter) High -= Inset;
			else Low += Inset;
		}
		return ComingDown(Best);
	}

	FArc ComingDown(double Speed) const { return {Speed, TimeDown(Speed)}; }

%% if aim_modes
	FArc ByApex(double Apex) const { return Apex < Rise - Epsilon ? FArc() : ComingDown(SpeedForApex(Apex)); }

	FArc ByTime(double Time) const
	{
		const auto IsEnough = [&](double Speed) { return HeightAt(Speed, Time) >= Rise; };
		const double Cap = Stepper.MaxFallSpeed;
		if (Cap < Unlimited && HeightAt(-Cap, Time) > Rise + Epsilon) return {};
		double Span = std::abs(Rise) / Time + Gravity * Time;
		while (Span < FastestLaunch && !(IsEnough(Span) && (Span >= Cap || !IsEnough(-Span)))) Span *= 2;
		return ArrivingNear(Bisect(IsEnough, -std::min(Span, Cap), Span), Time);
	}

	FArc ByAngle(double Degrees) const
	{
		if (Distance == 0) return Rise > 0 && Degrees != 90 ? FArc() : ByLeastSpeed();
		const double Climb = Distance * std::tan(Degrees * std::acos(-1.0) / 180); // Of the launch's line.
		if (std::abs(Degrees) == 90 || Climb - Rise <= Epsilon * Distance) return {};
		const auto IsEnough = [&](double Time) { return HeightAt(Climb / Stepper.Travel(Time), Time) >= Rise; };
		double Quick = std::min(std::sqrt(2 * (Climb - Rise) / Gravity), LongestFlight), Slow = Quick;
		while (Quick > Epsilon && !IsEnough(Quick)) Quick /= 2;
		while (Slow <= LongestFlight && IsEnough(Slow)) Slow *= 2;
		if (Quick <= Epsilon || Slow > LongestFlight) return {};
		const double Flight = Bisect(IsEnough, Slow, Quick);
		return ArrivingNear(Climb / Stepper.Travel(Flight), Flight);
	}

	/** Rounded speeds can leave the arc above the target at that time. If so, take its nearest crossing. */
	FArc ArrivingNear(double Speed, double Time) const
	{
		if (HeightAt(Speed, Time) - Rise <= 1e-7 * (1 + std::abs(Rise))) return {Speed, Time};
		const auto IsAbove = [&](double When) { return HeightAt(Speed, When) >= Rise; };
		const double Down = TimeDown(Speed), Up = Rise > 0 ? Bisect(IsAbove, 0, Time) : -Unlimited;
		return {Speed, Time - Up < Down - Time ? Up : Down};
	}

%% endif
	double Effort(double Speed) const
	{
		return std::hypot(Speed, Distance / std::max(Stepper.Travel(TimeDown(Speed)), 1 / Unlimited));
	}

	double SpeedForApex(double Height) const
	{
		if (Height == 0) return 0;
		const auto IsEnough = [&](double Speed) { return ApexOf(Speed) >= Height; };
		double Enough = std::sqrt(2 * Gravity * Height);
		while (Enough < FastestLaunch && !IsEnough(Enough)) Enough *= 2;
		return Bisect(IsEnough, 0, Enough);
	}

%% if exact or aim_modes
	double HeightAt(double Speed, double Time) const
	{
		if (Stepper.bExact) return Stepper.Glide(Speed, Gravity, Time);  %% exact
		double Height = 0;
		for (double Ticks = Time / Stepper.Dt; Ticks > 0; --Ticks)
		{
			Height += Stepper.Tick(Speed, Gravity) * std::min(1.0, Ticks);
		}
		return Height;
	}

%% endif
	double ApexOf(double Speed) const
	{
		if (Stepper.bExact) return HeightAt(Speed, Stepper.TimeToSpeed(Speed, Gravity, 0));  %% exact
		double Height = 0;
		for (int Tick = 0; Tick * Stepper.Dt < LongestFlight; ++Tick)
		{
			const double Step = Stepper.Tick(Speed, Gravity);
			if (Step <= 0) break;
			Height += Step;
		}
		return Height;
	}

	/** When the arc comes down through the target's height. */
	double TimeDown(double Speed) const
	{
%% if exact
		if (Stepper.bExact)
		{
			const auto IsBelow = [&](double Time) { return HeightAt(Speed, Time) <= Rise; };
			const double Top = Stepper.TimeToSpeed(Speed, Gravity, 0);
			if (IsBelow(Top)) return Top;
			return IsBelow(LongestFlight) ? Bisect(IsBelow, Top, LongestFlight) : Unlimited;
		}
%% endif
		double Height = 0;
		for (int Tick = 0; Tick * Stepper.Dt < LongestFlight; ++Tick)
		{
			const double Step = Stepper.Tick(Speed, Gravity);
			if (Step <= 0 && Height + Step <= Rise + Epsilon)
			{
				return (Tick + (Step < 0 ? std::max(0.0, (Rise - Height) / Step) : 0)) * Stepper.Dt;
			}
			Height += Step;
		}
		return Unlimited;
	}
};

std::optional<FShot> AimAt(const FTuning& Tuning, const FAimTuning& How, const FVec& Offset)
{
	const FArcSolver Solver{FStepper(Tuning), Tuning.Gravity * How.GravityScale, Offset.Flat().Size(), Offset.Z};
	%% if aim_modes
	FArcSolver::FArc Arc;
	switch (How.Mode)
	{
	case EAimMode::LeastSpeed: Arc = Solver.ByLeastSpeed(); break;
	case EAimMode::Angle: Arc = Solver.ByAngle(How.Angle); break;
	case EAimMode::Apex: Arc = Solver.ByApex(How.Apex); break;
	case EAimMode::Time: Arc = Solver.ByTime(How.Time); break;
	}
	%% else
	const FArcSolver::FArc Arc = Solver.ByLeastSpeed();
	%% endif
	const double Travel = Solver.Distance > 0 ? Solver.Stepper.Travel(Arc.Time) : Arc.Time;
	if (Travel <= 0 || Arc.Time > LongestFlight) return std::nullopt;
	const FVec Velocity{Offset.X / Travel, Offset.Y / Travel, Arc.Speed};
	if (Velocity.Size() > std::min(How.MaxSpeed, FastestLaunch) * (1 + Epsilon)) return std::nullopt;
	return FShot{Velocity, Arc.Time};
}
}
