%% set pushed = " * Push" if sprint_scale else ""
// How speed along the ground follows the stick. Each function gives the velocity one tick later.

#pragma once

#include "HangtimeTuning.h"
#include "HangtimeVec.h"

namespace Hangtime::Steering
{
inline constexpr double FullStick = 0.9;
inline constexpr double Slack = 1e-5; // Of the run speed, so that rounding never picks the rate.

/** Takes the place of the tuning's run speed. */
using FRunSpeed = std::optional<double>;

inline FVec Steer(const FTuning& Tuning, FVec Velocity, FVec Stick, const FRates& Rates, double Control = 1, FRunSpeed RunSpeed = {}«", double Push = 1" if sprint_scale»)
{
	if (Control == 0) return Velocity;
	const FVec Wanted = Stick * RunSpeed.value_or(Tuning.RunSpeed);
	const double Margin = Slack * RunSpeed.value_or(Tuning.RunSpeed);
	%% if easing
	const double Gap = (Wanted - Velocity).Size() + Margin; // The margin makes an easing arrive.
	const auto Eased = [Gap](double Own, std::optional<double> Share) { return Share ? (Own >= Unlimited * Epsilon ? 0 : Own) + *Share * Gap : Own; };
	%% endif
	double Rate = «("Eased(Rates.Acceleration%s, Rates.Easing)" if easing else "Rates.Acceleration%s") % pushed»;
	if (Stick.IsZero()) Rate = «"Eased(Rates.Braking, Rates.Friction)" if easing else "Rates.Braking"»;
	else if (Velocity.Dot(Stick) < -Margin) Rate = «("Eased(Rates.Turning%s, Rates.Easing)" if easing else "Rates.Turning%s") % pushed»;
	else if (Velocity.Size() > RunSpeed.value_or(Tuning.RunSpeed) + Margin) Rate = «"Eased(Rates.OverspeedBraking, Rates.Easing ? Rates.Easing : Rates.Friction)" if easing else "Rates.OverspeedBraking"»;
	else if (Velocity.Size() > Wanted.Size() + Margin) Rate = «"Eased(Rates.Braking, Rates.Friction)" if easing else "Rates.Braking"»;
	return Velocity.MoveTowards(Wanted, Rate * Control / Tuning.Hz);
}

/** On the tick of a jump from the ground. */
inline FVec TakeOff(const FTuning& Tuning, FVec Velocity, FVec Stick, FRunSpeed RunSpeed = {}«", double Push = 1" if sprint_scale»)
{
	const FVec Steered = Steer(Tuning, Velocity, Stick, Tuning.GroundRates, 1, RunSpeed«", Push" if sprint_scale»);
	if (!Tuning.StandingStart || Stick.Size() < FullStick - Slack) return Steered;
	const double Least = *Tuning.StandingStart * RunSpeed.value_or(Tuning.RunSpeed);
	return Steered.Dot(Stick.Normal()) >= Least ? Steered : Stick.Normal() * Least;
}

%% if takeoff_speed
/** Speed that is multiplied at a launch does not pile up from hop to hop. */
inline FVec Multiply(const FTuning& Tuning, FVec Velocity, double Factor, FRunSpeed RunSpeed = {})
{
	return FVec().MoveTowards(Velocity * Factor, std::max(Factor * RunSpeed.value_or(Tuning.RunSpeed), Velocity.Size()));
}

%% endif
/** Boosts do not pile up, or quick hops would be as fast as anyone liked. */
inline FVec Boost(const FTuning& Tuning, FVec Velocity, FVec Stick, double Amount, FRunSpeed RunSpeed = {})
{
	return FVec().MoveTowards(Velocity + Stick * Amount, std::max(RunSpeed.value_or(Tuning.RunSpeed) + Amount, Velocity.Size()));
}

/** With steering locked, only speed above the run speed changes. */
inline FVec Coast(const FTuning& Tuning, FVec Velocity, FRunSpeed RunSpeed = {})
{
	const FVec Slowed = FVec().MoveTowards(Velocity, RunSpeed.value_or(Tuning.RunSpeed));
	return Velocity.MoveTowards(Slowed, Tuning.LockedBraking * Tuning.AirControl / Tuning.Hz);
}
}
