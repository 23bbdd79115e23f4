#pragma once

#include "HangtimeStepper.h"
#include "HangtimeVec.h"

namespace Hangtime
{
/** One jump, tick by tick, with no engine. Call Start, then add Step to the height Tuning.Hz times a second. */
class FJump
{
public:
	/** The tuning must outlive it. */
	explicit FJump(const FTuning& Tuning) : Stepper(Tuning) {}

	/** Power multiplies the speeds that the jump sets, for a charge or a bounce. */
	void Start(const FJumpTuning& Jump, double InPower = 1);
	/** After Start, if the button is up already. The cut then comes before the first move. */  %% spring_button
	void StartLetGo();  %% spring_button
	/** Flies under one gravity, with no phases. */
	void StartFalling(double Speed, double InGravityScale = 1);

	/** Runs one tick and returns its rise. On the first tick the button counts as held. */
	double Step(bool bHeld);
	/** The two halves of Step, for a caller that steers before the move. */
	void BeginTick(bool bHeld);
	void Move();

	/** A floor stopped the last tick at this rise. Goes back to that instant, and returns the seconds left. */
	double HitFloor(double Rise);
	/** A ceiling stopped the last tick at this rise. */
	void HitCeiling(double Rise);
	/** Gravity takes over from here. */
	void LeaveCurve() { Now.bOnCurve = false; }

	/** Null in a plain fall. */
	const FJumpTuning* GetData() const { return Data; }
	/** Null on a curve, and once the phases are over. */
	const FPhase* GetPhase() const;
	int GetTick() const { return Tick; }
	/** Seconds from the launch to the end of the latest tick. */
	double GetTime() const { return (Tick + 1) * Stepper.Dt; }
	/** Over the latest tick. */
	FVec GetMotion() const { return Motion; }
	/** Upwards. */
	double GetSpeed() const { return Now.Speed; }
	/** Along the ground. A phase may set it. */
	FVec GetVelocity() const { return Now.Velocity; }
	void SetVelocity(const FVec& Velocity) { Now.Velocity = Velocity; }
	void AddSpeed(double More) { Now.Speed += More; }

	FStepper Stepper;
	FVec Facing{1, 0, 0};
	/** On top of the phase's, for a fast fall. */
	double GravityScale = 1;

private:
	/** All that a move changes, so that it can be made again up to a hit. */
	struct FProgress
	{
		double Speed = 0«", CurveHeight = 0" if curves»;
		FVec Velocity;
		bool bOnCurve = false;
		std::size_t PhaseIndex = 0;
		int PhaseTick = 0; // When the phase began: a tick, and seconds into it. A running sum would drift.  %% phases
		double PhaseOffset = 0;  %% phases
	};

	double GetGravity() const;
	double GetTimeLeftInPhase() const;  %% phases
%% if drag
	/** Only a rigid body's drag acts along the ground. */
	void SlowByDrag() { Now.Velocity = Now.Velocity * Stepper.KeptShare; }
%% endif
	void LetGo();  %% release_cut
	bool CutIsDue() const;  %% cut_limits
	void EnterPhases();  %% phases
	void StartPhase();  %% phases
	void MoveUntil(double Until);
	void RewindTo(double Rise, double Way);
	void GlideUntil(double Until);  %% exact
	void FollowCurve(double Until);  %% curves
	void Advance(double Until, double Rise);

	const FJumpTuning* Data = nullptr;
	FProgress Now, BeforeMove;
	FVec Motion;
	int Tick = -1;
	double Power = 1, PlainGravityScale = 1;
	double Elapsed = 0; // Seconds into the tick.
	double CurveSpan = 0; // Seconds of the tick that the curve takes.  %% curves and exact
	bool bReleased = false;
};
}
