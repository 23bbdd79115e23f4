// The tuning as the tick reads it: centimetres and seconds, and UTF-8 names. An empty name is off.

#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace Hangtime
{
/** A limit that is off. It is finite, because builds with fast floating point may assume that all numbers are. */
inline constexpr double Unlimited = 1e30;
/** What comparisons of times and speeds allow. */
inline constexpr double Epsilon = 1e-9;

enum class EIntegrator { Exact, SemiImplicit, Explicit, Verlet };
enum class EDragRule { Exponential, LinearBefore, DivideBefore, LinearAfter, DivideAfter, DivideAfterMove };
enum class EAimMode { LeastSpeed, Angle, Apex, Time };
enum class EMoment { Launch, Apex, Land, Time };
enum EButton { JumpButton, AttackButton, DodgeButton, NumButtons };

/** The name of the jump that each button makes. */
using FActions = std::array<std::string, NumButtons>;

struct FRates
{
	double Acceleration = Unlimited, Braking = Unlimited, Turning = Unlimited, OverspeedBraking = Unlimited;
};

struct FCoyote
{
	double Duration = 0, MinSpeed = 0;
	std::string PreJump;
	FActions Actions;
};

struct FPogoTuning
{
	std::string Jump;
	double Ticks = 15, FloorScale = 1, WallScale = 1, GlancingScale = 1;
	double ChargeTime = 0, ChargeScale = 1.5, MaxSpeed = Unlimited;
};

struct FPhase
{
	std::string Name, Animation;
	std::optional<double> LaunchSpeed, ForwardSpeed, SideSpeed;
	double GravityScale = 1, ReleasedGravityScale = 1, AirControl = 1;
	double Duration = Unlimited, UntilSpeed = -Unlimited, MinDuration = 0;
	bool bEndsOnRelease = false;
};

struct FCurveKey
{
	double Time = 0, Height = 0, ArriveSpeed = 0, LeaveSpeed = 0;
};

struct FAimTuning
{
	EAimMode Mode = EAimMode::LeastSpeed;
	double Angle = 45, Apex = 0, Time = 1, GravityScale = 1, MaxSpeed = Unlimited;
};

struct FCue
{
	std::string Name, Surface;
	EMoment On = EMoment::Launch;
	double Time = 0;
};

/** It has either phases or the keys of a curve. */
struct FJumpTuning
{
	std::string Name;
	double LaunchSpeed = 0, ReleaseSpeedScale = 1, ReleaseSpeedCap = Unlimited;
	double StickBoost = 0, SteeringLock = 0, ChargeTime = 0, UnchargedScale = 0.5;
	std::vector<FPhase> Phases;
	std::vector<FCurveKey> Keys;
	double ApexTime = Unlimited, ApexHeight = 0;
	FAimTuning Aim;
	std::vector<FCue> Cues;
};

struct FTuning
{
	double Hz = 60, SpeedStep = 0;
	EIntegrator Integrator = EIntegrator::Exact;
	EDragRule DragRule = EDragRule::Exponential;
	int Substeps = 1;

	double Gravity = 980, Drag = 0, MaxFallSpeed = Unlimited, FastFallSpeed = Unlimited, FastFallGravity = 1;
	double FallGravityScale = 1;
	/** Whether drag slows every axis, as it does for a rigid body. */
	bool bRigid = false;

	double RunSpeed = 0, AirControl = 1, LockedBraking = 0;
	FRates GroundRates, AirRates;
	std::optional<double> StandingStart;

	double JumpBuffer = 0;
	FActions OnGround, OnWall;
	FCoyote GroundCoyote, WallCoyote;
	std::vector<std::string> AirJumps;
	std::string AirAttack;

	double WallJumpReach = 0, WallSlideTime = 0;
	std::optional<double> WallSlideSpeed;
	FPogoTuning Pogo;

	/** The first is the ground jump. */
	std::vector<FJumpTuning> Jumps;

	/** Null if there is no such jump. Letter case counts. */
	const FJumpTuning* Find(const std::string& Name) const
	{
		for (const FJumpTuning& Jump : Jumps)
		{
			if (Jump.Name == Name) return &Jump;
		}
		return nullptr;
	}
};
}
