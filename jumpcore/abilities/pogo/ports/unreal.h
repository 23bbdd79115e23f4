%% at imports
#include "HangtimePogo.h"
%% at state
FPogo Pogo{Tuning};
%% at bounces
Pogo.IsOn()
%% at about_to_launch
Pogo.bTouching
%% at launch
if (Pogo.bTouching) return Bounce();
%% at run
if (Pogo.bTouching) return {};
%% at hit
const FVec Impact = GetVelocity();
%% at after_move
if (!Away.IsZero() && !Body->WallTowards(Away * -1, 0).IsZero()) Pogo.HitWall(Away, Impact, Tick);
if (Pogo.bTouching) return;
%% at land
if (!Tuning.Find(Contacts.Spring)) Pogo.HitFloor(Contacts.FloorNormal, Impact.Along(Away), Tick);
%% at reset
Pogo.bTouching = false;
%% at end_tick
if (Pogo.IsOn()) Pogo.Remember(GetVelocity().Size());
%% at methods
void Bounce()
{
	if (Input.Held[JumpButton] && Pogo.CanCharge(Tick)) return;
	const FJumpTuning& Jump = *Tuning.Find(Tuning.Pogo.Jump);
	const FVec Velocity = Pogo.Bounce(Tick, Jump.LaunchSpeed);
	if (!Pogo.bOnFloor) Facing = Pogo.Normal;
	Flight.SetVelocity(Flight.GetVelocity() + Velocity.Flat());
	%% hook use_jump
	bOnGround = false;
	Start(Jump, std::nullopt, Jump.LaunchSpeed > 0 ? Velocity.Z / Jump.LaunchSpeed : 1);
}
%% at HangtimePogo.h
#pragma once

#include "HangtimeTuning.h"
#include "HangtimeVec.h"

#include <deque>

namespace Hangtime
{
/** Bouncing with the speed of the impact. A touch is noted on one tick, and bounced off on a later one. */
class FPogo
{
public:
	explicit FPogo(const FTuning& Tuning) : Data(Tuning.Pogo), Dt(1 / Tuning.Hz) {}

	bool IsOn() const { return !Data.Jump.empty(); }

	void Remember(double Speed)
	{
		Speeds.push_back(Speed);
		if (static_cast<double>(Speeds.size()) >= Data.Ticks) Speeds.pop_front();
	}

	void HitFloor(const FVec& InNormal, const FVec& Velocity, int Tick)
	{
		bTouching = IsOn();
		bOnFloor = true;
		Normal = InNormal;
		TouchTick = Tick;
		TouchSpeed = Velocity.Size();
		Squareness = TouchSpeed > 0 ? std::max(0.0, -Velocity.Dot(Normal) / TouchSpeed) : 1;
		for (const double Speed : Speeds) TouchSpeed = std::max(TouchSpeed, Speed);
	}

	void HitWall(const FVec& Away, const FVec& Velocity, int Tick)
	{
		if (LastWall.Dot(Away) > 0.99 && (Tick - LastWallTick) * Dt < WallRest - Epsilon) return;
		LastWall = Away;
		LastWallTick = Tick;
		HitFloor(Away, Velocity, Tick);
		bOnFloor = false;
	}

	/** Whether a held button may still keep it on the floor. */
	bool CanCharge(int Tick) const { return bOnFloor && Waited(Tick) < Data.ChargeTime - Epsilon; }

	/** The velocity of the bounce. */
	FVec Bounce(int Tick, double LeastSpeed) const
	{
		const double Glance = Data.GlancingScale + (1 - Data.GlancingScale) * Squareness;
		double Speed = std::max(LeastSpeed, TouchSpeed * (bOnFloor ? Data.FloorScale : Data.WallScale) * Glance);
		if (Data.ChargeTime > 0) Speed *= 1 + (Data.ChargeScale - 1) * std::min(1.0, Waited(Tick) / Data.ChargeTime);
		return (bOnFloor ? Normal : Normal.WithZ(1).Normal()) * std::min(Speed, Data.MaxSpeed);
	}

	bool bTouching = false, bOnFloor = false;
	FVec Normal;

private:
	static constexpr double WallRest = 0.25; // Seconds before the same wall bounces again.

	double Waited(int Tick) const { return (Tick - TouchTick - 1) * Dt; }

	const FPogoTuning& Data;
	const double Dt;
	std::deque<double> Speeds; // Of the last ticks.
	int TouchTick = 0, LastWallTick = 0;
	double TouchSpeed = 0, Squareness = 1;
	FVec LastWall;
};
}
