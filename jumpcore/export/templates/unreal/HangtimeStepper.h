#pragma once

#include "HangtimeTuning.h"

namespace Hangtime
{
/** How upward speed and height change under one gravity, in the steps that the tuning was made with. */
class FStepper
{
public:
	explicit FStepper(const FTuning& InTuning);

	/** The rise over one tick of a stepped integrator. */
	double Tick(double& Speed, double Gravity) const;
	/** The true rise over any time. */
	double Glide(double& Speed, double Gravity, double Time) const;
	/** The true time until the speed has dropped to Wanted, or Unlimited. */
	double TimeToSpeed(double Speed, double Gravity, double Wanted) const;
	/** How far a launch has gone along the ground by then, for each unit of its horizontal speed. */
	double Travel(double Time) const;

	const FTuning& Tuning;
	const double Dt;
	const bool bExact;
	/** A wall slide lowers it, and a fast fall raises it. */
	double MaxFallSpeed;
	/** What drag leaves of horizontal speed: on average over a tick in the air, and after it. */
	double TravelShare = 1, KeptShare = 1;

private:
	void FindHorizontalShares();  %% drag
	double Pull(double Speed, double Gravity) const;  %% fall_gravity
	double TimeUnder(double Speed, double Gravity, double Wanted) const;

	double OldSpeedShare = 0«", DragBefore = 1, DragAfter = 1, DragAfterMove = 1" if drag»;
};
}
