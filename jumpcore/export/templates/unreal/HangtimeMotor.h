#pragma once

#include "HangtimeJump.h"
#include "HangtimePogo.h"

#include <utility>

namespace Hangtime
{
/** The stick along the ground, and what is held. */
struct FControls
{
	FVec Stick;
	bool bDown = false;
	std::array<bool, NumButtons> Held{};
};

/** What a body meets in one tick. A normal of zero means none. */
struct FContacts
{
	FVec Moved;
	FVec FloorNormal; // Of the floor that it met, or still stands on.
	FVec WallNormal; // Along the ground.
	bool bCeiling = false;
	std::string Surface, Spring; // The floor's surface, and the jump that it makes.
};

/** What a motor moves. */
class IBody
{
public:
	virtual ~IBody() = default;
	/** Slides along what it meets, and adds that to the contacts. On the ground it keeps to it. */
	virtual void MoveBy(const FVec& Motion, bool bOnGround, FContacts& Contacts) = 0;
	/** The level normal of a wall that lies that way, or zero. */
	virtual FVec WallTowards(const FVec& Way, double Reach) const = 0;
};

enum class EHappening { Launch, Apex, Land, Arrive, Cue, Animation };

struct FHappening
{
	EHappening Kind;
	std::string Name; // Of the jump, surface, cue or animation.
};

/** A whole character, with no engine: running, what each button does, and bouncing. A body does the moving. */
class FMotor
{
public:
	/** The tuning must outlive it. */
	explicit FMotor(const FTuning& InTuning) : Tuning(InTuning), Dt(1 / InTuning.Hz), Flight(InTuning), Pogo(InTuning) {}

	/** Call once a frame, at any rate. Ticks keep the tuning's rate, and frames share each one's move. */
	void Update(double Seconds, const FControls& Input, IBody& Body);
	/** What has happened since the last call. */
	std::vector<FHappening> TakeEvents() { return std::exchange(Events, {}); }

	/** Makes a jump now, whatever the buttons do. It counts as held throughout. */
	void Launch(const FJumpTuning& Jump);
	/** Flies to a target at Offset from the feet, by that jump's aiming. False, and no launch, if there is no arc. */
	bool LaunchAt(const FJumpTuning& Jump, const FVec& Offset);
	/** Drops what it was doing and falls from this velocity: a knock-back, or a respawn. */
	void Push(const FVec& Velocity);

	bool IsOnGround() const { return bOnGround; }
	FVec GetVelocity() const { return Flight.GetVelocity().WithZ(Flight.GetSpeed()); }
	/** Away from the wall that it slides on, or zero. */
	FVec GetWall() const { return Wall; }
	/** What a hit within the last tick left for the next move to do. */
	FVec GetCorrection() const { return Correction; }

	FVec Facing{1, 0, 0};

private:
	struct FGrace
	{
		const FCoyote* Rule;
		int Since;
		FVec Wall;
	};

	/** What allows a jump. */
	enum class ESource { Ground, Coyote, Wall, Air };

	struct FCharge
	{
		const FJumpTuning* Jump;
		EButton Button;
		int Since;
		bool bFromGround;
		ESource Source;
		std::optional<FGrace> Grace; // The coyote time in which it began.
	};

	struct FTarget
	{
		FVec Offset;
		double Time;
	};

	void BeginTick(FControls Input, IBody& Body);
	void EndTick();
	void Interrupt();

	void PressButtons(const FControls& Input, const IBody& Body);
	bool Press(EButton Button, const IBody& Body);
	bool Lasts(const FGrace& Time, int AtTick) const;
	FVec WallInReach(const IBody& Body) const;
	bool Use(EButton Button, const std::string& Name, ESource Source);
	void GoOnCharging(const FControls& Input, const IBody& Body);
	void Bounce(bool bHeld);
	void Start(const FJumpTuning& Jump, std::optional<EButton> Button, bool bIsFromGround, double Power = 1);
	void LeaveFooting();
	void EndFlight();

	FVec Run(const FVec& Stick);
	FVec Fly(const FControls& Input, const IBody& Body);
	void SteerLaunch(const FVec& Stick, bool bLocked);
	void SteerInAir(const FVec& Stick);
	void SlideOrDive(const FControls& Input, const IBody& Body);

	void AfterRunning();
	void AfterFlying(const FVec& Moved);
	void Land();
	void CarryCharge();
	void Stand();
	void Refill();
	void NoteProgress(bool bLanded);
	void PlayCues(EMoment Moment);

	bool Allows(const FCoyote& Rule) const { return Rule.Duration > 0 && GetVelocity().Size() >= Rule.MinSpeed - Epsilon; }
	bool IsLocked() const { return Current && Flight.GetTime() < Current->SteeringLock - Epsilon; }
	bool HasArrived() const { return Target && Flight.GetTime() >= Target->Time - 1e-6; }

	const FTuning& Tuning;
	const double Dt;
	FJump Flight; // On the ground it only holds the velocity.
	FPogo Pogo;
	std::vector<FHappening> Events;

	int Tick = 0, SlideTicks = 0;
	std::size_t AirJumpsSpent = 0;
	std::array<bool, NumButtons> Held{}, Tapped{}; // As the tick began, and presses made since.
	std::optional<int> PressedAt; // A press of jump that is not yet used.
	std::optional<EButton> HeldBy; // With none, the jump counts as held throughout.
	bool bOnGround = false, bFromGround = false, bRose = false, bPeaked = false, bAirAttacked = false;
	const FJumpTuning* Current = nullptr; // A plain fall has none.
	const FJumpTuning* Spring = nullptr;
	std::string Surface; // Of the floor that it stands on, or last left.
	std::string Animation;
	std::optional<FGrace> Grace;
	std::optional<FCharge> Charge;
	std::optional<FTarget> Target;
	FVec Wall;

	FVec Motion, Correction; // Of the tick in progress.
	double ShareLeft = 0;
	FContacts Contacts;
};
}
