#pragma once

#include "HangtimeJump.h"
%% hook imports
#include "HangtimeSteering.h"  %% steering

#include <utility>

%% set own_speed = "GaitSpeed()" if sprint else "Tuning.RunSpeed"
%% set run_speed = ", RunSpeed" if hooked("fall") else ", " + own_speed if sprint else ""
namespace Hangtime
{
/** The stick along the ground, and what is held. */
struct FControls
{
	FVec Stick;
	bool bDown = false;
	std::array<bool, NumButtons> Held{};
	bool bUp = false;
	bool bSprint = false;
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

%% if probes
/** How much of a move is free, and the normal of what ends it. */
struct FSweep
{
	double Share = 1;
	FVec Normal;
};

%% endif
/** What a motor moves. */
class IBody
{
public:
	virtual ~IBody() = default;
	/** Slides along what it meets, and adds that to the contacts. On the ground it keeps to it. */
	virtual void MoveBy(const FVec& Motion, bool bOnGround, FContacts& Contacts) = 0;
	/** The level normal of a wall that lies that way, or zero. */
	virtual FVec WallTowards(const FVec& Way, double Reach) const = 0;
	%% if probes
	/** The widest gap that counts as touching. At 0 there are no corners, ledges, ladders or jumps out of a dash. */
	virtual double GetSkin() const { return 0; }
	/** Tries a move that starts at an offset. */
	virtual FSweep Sweep(const FVec& /*From*/, const FVec& /*Motion*/) const { return {}; }
	/** Moves without collision. */
	virtual void Shift(const FVec& /*Offset*/) {}
	%% endif
	%% hook body_interface
};

enum class EHappening { Launch, Apex, Land, Arrive, Cue, Animation, Grab };

struct FHappening
{
	EHappening Kind;
	std::string Name; // Of the jump, surface, hold, cue or animation.
};

/** A whole character, with no engine: running, and what each button does. A body does the moving. */
class FMotor
{
public:
	/** The tuning must outlive it. */
	explicit FMotor(const FTuning& InTuning) : Tuning(InTuning), Dt(1 / InTuning.Hz), Flight(InTuning) {}

	/** Call once a frame, at any rate. Ticks keep the tuning's rate, and frames share each one's move. */
	void Update(double Seconds, const FControls& Latest, IBody& InBody);
	/** What has happened since the last call. */
	std::vector<FHappening> TakeEvents() { return std::exchange(Events, {}); }

	/** Makes a jump now, whatever the buttons do. It counts as held throughout. */
	void Launch(const FJumpTuning& Jump);
	/** Flies to a target at Offset from the feet, by that jump's aiming. False, and no launch, if there is no arc. */
	bool LaunchAt(const FJumpTuning& Jump, const FVec& Offset);
	/** Drops what it was doing and falls from this velocity: a knock-back, or a respawn. */
	void Push(const FVec& Velocity);

	bool IsOnGround() const { return bOnGround; }
	%% if holds
	/** "ledge" or "ladder" while it is on one. */
	const std::string& GetHold() const { return Hold; }
	%% endif
	FVec GetVelocity() const { return Flight.GetVelocity().WithZ(Flight.GetSpeed()); }
	/** Away from the wall that it slides on or hangs from, or zero. */
	FVec GetWall() const { return Wall; }
	/** What a hit within the last tick left for the next move to do. */
	FVec GetCorrection() const { return Correction; }

	FVec Facing{1, 0, 0};
	%% hook public_state

private:
	static constexpr double Pushed = 0.5; // A stick this far over counts as held that way.  %% walls
	static constexpr double Sliver = 1e-4; // Of a tick: rounding in a frame's length, and no time to move in.
	static constexpr double RegrabTime = 0.25; // Seconds after letting go before it takes hold again.  %% holds
	static constexpr EButton Buttons[] = {JumpButton, AttackButton, DodgeButton};

	struct FTarget
	{
		FVec Offset;
		double Time;
	};

	const FTuning& Tuning;
	const double Dt;
	FJump Flight; // On the ground it only holds the velocity.
	std::vector<FHappening> Events;
	IBody* Body = nullptr; // Only good during Update.
	int Tick = 0;
	FControls Input; // Of this tick.
	std::array<bool, NumButtons> Presses{}; // The buttons that have gone down since this tick began.
	std::optional<EButton> HeldBy; // With none, the jump counts as held throughout.
	bool bOnGround = false, bRose = false, bPeaked = false«", bFromGround = false" if steering»;
	const FJumpTuning* Current = nullptr; // A plain fall has none.
	std::optional<FTarget> Target; // Of an aimed jump.
	std::string Surface; // Of the floor that it stands on, or last left.  %% cues
	std::string Animation;  %% animations
	std::string Hold;  %% holds
	double LetGoAt = -Unlimited;  %% holds
	double RunSpeed = 0; // In the air, on this tick.  %% hooked("fall")
	FVec Wall, Motion, Correction;
	double ShareLeft = 0; // Of the tick in progress.
	FContacts Contacts;
	%% hook state

	bool IsLocked() const { return Current && Flight.GetTime() < Current->SteeringLock - Epsilon; }  %% steering_lock
	bool HasArrived() const { return Target && Flight.GetTime() >= Target->Time - 1e-6; }

	void BeginTick(const FControls& Latest)
	{
		Input = Latest;
		for (const EButton Button : Buttons) Input.Held[Button] |= Presses[Button];
		Input.Stick = FVec().MoveTowards(Input.Stick.Flat(), 1);
		if (!Input.Stick.IsZero()«" && !IsLocked()" if steering_lock»«" && (Hold.empty() || Wall.IsZero())" if holds») Facing = Input.Stick.Normal();
		%% hook begin_tick
		PressButtons();
		Motion = («"!Hold.empty() ? MoveOnHold() : " if holds»bOnGround ? Run() : Fly()) + Correction;
		Presses = {};
		Contacts = FContacts();
		ShareLeft = 1;
	}

	void EndTick()
	{
		const FVec Moved = Contacts.Moved - std::exchange(Correction, FVec());
		if (bOnGround) AfterRunning();
		else if (!Hold.empty()) AfterHolding();  %% holds
		else AfterFlying(Moved);
		if (bOnGround) Surface = Contacts.Surface;  %% cues
		%% hook end_tick
		%% if animations
		const std::string Tag = Flight.GetPhase() ? Flight.GetPhase()->Animation : "";
		if (!Tag.empty() && Tag != Animation) Events.push_back({EHappening::Animation, Tag});
		Animation = Tag;
		%% endif
		++Tick;
	}

	void PressButtons()
	{
		%% hook launch
		%% hook asks
		for (const EButton Button : Buttons)
		{
			const FJumpTuning* Jump = Presses[Button] ? Tuning.Find(Choose(Button)) : nullptr;
			if (!Jump) continue;
			%% hook pressed
			%% hook delay_launch
			return Start(*Jump, Button);
		}
	}

	/** The name of the jump that a press makes now, if there is one. What it costs in the air is spent. */
	std::string Choose(EButton Button)
	{
		%% hook press_on_hold
		if (bOnGround«" || !Hold.empty()" if holds») return Tuning.OnGround[Button];
		%% hook press
		return {};
	}

	void Start(const FJumpTuning& Jump, std::optional<EButton> Button = std::nullopt, double Power = 1)
	{
		bFromGround = bOnGround;  %% steering
		%% hook start
		Fall();
		Flight.Start(Jump, Power);
		Flight.Facing = Facing;
		Current = &Jump;
		HeldBy = Button;
		%% hook launched
		bRose = bPeaked = false;
		Events.push_back({EHappening::Launch, Jump.Name});
		PlayCues(EMoment::Launch);  %% cues
	}

	/** Ends what it was doing, with any tick in progress, and leaves it in the air with this upward speed. */
	void Fall(double Speed = 0)
	{
		if (!std::exchange(Hold, "").empty()) LetGoAt = Tick;  %% holds
		bOnGround = false;
		Wall = FVec();  %% walls
		Current = nullptr;
		Target.reset();
		ShareLeft = 0;
		%% hook reset
		Flight.StartFalling(Speed);
	}

	%% if sprint
	double GaitSpeed() const { return Input.bSprint ? Tuning.SprintSpeed.value_or(Tuning.RunSpeed) : Tuning.RunSpeed; }
	double GaitPush() const { return Input.bSprint && Tuning.SprintSpeed ? Tuning.SprintScale.value_or(1) : 1; }  %% sprint_scale

	%% endif
	FVec Run()
	{
		%% hook run
		Flight.SetVelocity(«"Steering::Steer(Tuning, Flight.GetVelocity(), Input.Stick, Tuning.GroundRates%s)" % (", 1, GaitSpeed(), GaitPush()" if sprint_scale else ", 1, GaitSpeed()" if sprint else "") if steering else "Input.Stick * " + own_speed»);
		return Flight.GetVelocity() * Dt;
	}

	FVec Fly()
	{
		const bool bHeld = !HeldBy || Input.Held[*HeldBy]«", bLocked = IsLocked()" if steering_lock»;
		if («"!bLocked && " if steering_lock»Input.Stick.Dot(Flight.GetVelocity()) < 0) Target.reset(); // Pulling against an arc gives it up.
		VaryFall(Flight.GetSpeed() <= Epsilon && !Target);  %% hooked("fall")
		%% if steering
		if (Flight.GetTick() < 0 && !Target)
		{
			if (Current && Current->Keys.empty()) Flight.AddSpeed(Current->RunBonus.value_or(0) * Flight.GetVelocity().Size());  %% run_bonus
			if (Current) Flight.SetVelocity(Steering::Multiply(Tuning, Flight.GetVelocity(), Current->TakeoffSpeedScale.value_or(1)«run_speed»));  %% takeoff_speed
			«"if (!bLocked) " if steering_lock»Flight.SetVelocity(Current && bFromGround ? TakeOff() : SteerInAir());
			%% if stick_boost
			const double Boost = Current ? Current->StickBoost : 0;
			if (Boost != 0) Flight.SetVelocity(Steering::Boost(Tuning, Flight.GetVelocity(), Input.Stick, Boost«run_speed»));
			%% endif
		}
		const FVec Before = Flight.GetVelocity();
		Flight.BeginTick(bHeld);
		// A speed that a phase sets stands for its first tick.
		if (Flight.GetTick() > 0 && !Target && (Flight.GetVelocity() - Before).Size() < Epsilon)
		{
			Flight.SetVelocity(«"bLocked && Flight.GetData() ? Steering::Coast(Tuning, Before%s) : " % run_speed if steering_lock»SteerInAir());
		}
		Flight.Move();
		%% else
		if (!Target) Flight.SetVelocity(Input.Stick * «run_speed[2:] or "Tuning.RunSpeed"»);
		Flight.Step(bHeld);
		%% endif
		%% hook before_move
		if (HasArrived()) return Target->Offset;
		if (Target) Target->Offset = Target->Offset - Flight.GetMotion();
		return Flight.GetMotion();
	}

	%% if steering
	FVec TakeOff() const { return Steering::TakeOff(Tuning, Flight.GetVelocity(), Input.Stick«run_speed»«", GaitPush()" if sprint_scale»); }

	FVec SteerInAir() const
	{
		const double Control = Flight.GetPhase() ? Flight.GetPhase()->AirControl : Tuning.AirControl;
		return Steering::Steer(Tuning, Flight.GetVelocity(), Input.Stick, Tuning.AirRates, Control«run_speed»«", GaitPush()" if sprint_scale»);
	}

	%% endif
	%% if hooked("fall")
	/** Sets this tick's fall cap, gravity and run speed. The first ability that acts has the say. */
	void VaryFall(bool bFalling)
	{
		Flight.Stepper.MaxFallSpeed = Tuning.MaxFallSpeed;
		Flight.GravityScale = 1;
		RunSpeed = «own_speed»;
		%% hook fall
	}

	%% endif
	void AfterRunning()
	{
		Flight.SetVelocity(Flight.GetVelocity().Along(Contacts.WallNormal));
		if (!Contacts.FloorNormal.IsZero()) return;
		Fall();
		%% hook run_off
	}

	void AfterFlying(const FVec& Moved)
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
			const bool bBounces = «hooked("bounces") | join(" || ")»;
			if (!bBounces) Rest = Rest + Flight.GetVelocity() * TimeLeft;
			else if (Rest.Dot(Away) > Sliver * Flight.GetMotion().Flat().Size()) Away = FVec();
			if (!bArrived) Correction = Rest.Along(Away);
		}
		else if (bBumped)
		{
			Flight.HitCeiling(Moved.Z);
			if (!bArrived) Correction = (Flight.GetMotion() - Moved).Along(Away);
		}
		%% hook hit
		Flight.SetVelocity(Flight.GetVelocity().Along(Away));
		bRose = bRose || Flight.GetMotion().Z > 1e-6;
		if (Current && bRose && !bPeaked && (bLanded || Flight.GetSpeed() <= Epsilon))
		{
			bPeaked = true;
			Events.push_back({EHappening::Apex, Current->Name});
			PlayCues(EMoment::Apex);  %% cues
		}
		PlayCues(EMoment::Time);  %% cues
		if (bArrived) Events.push_back({EHappening::Arrive, Current->Name});
		if (bArrived) Refill();  %% hooked("refill")
		if (bArrived || bBumped || !Away.IsZero()) Target.reset();
		if (bLanded)
		{
			Surface = Contacts.Surface;  %% cues
			Settle(EHappening::Land, Contacts.Surface);
			bOnGround = true;
			%% hook land
		}
		if (bLanded || bArrived || Target) return;  %% hooked("after_move")
		%% hook after_move
	}

	/** Ends a flight. */
	void Settle(EHappening Kind, const std::string& Name)
	{
		Events.push_back({Kind, Name});
		PlayCues(EMoment::Land);  %% cues
		Refill();  %% hooked("refill")
		Fall();
	}

	%% if hooked("refill")
	/** Gives back all that can be spent in the air. */
	void Refill()
	{
		%% hook refill
	}

	%% endif
	bool Hits(const FVec& From, const FVec& Move) const { return Body->Sweep(From, Move).Share < 1; }  %% probes
	%% if holds
	FVec FreePart(const FVec& From, const FVec& Move) const { return Move * Body->Sweep(From, Move).Share; }
	bool MayTakeHold() const { return Body->GetSkin() > 0 && (Tick - LetGoAt) * Dt >= RegrabTime - Epsilon; }

	void TakeHold(const std::string& NewHold)
	{
		Settle(EHappening::Grab, NewHold);
		Hold = NewHold;
		Flight.SetVelocity(Correction = FVec());
	}

	/** Leaves the hold for the floor at this offset. */
	FVec ClimbOnto(const FVec& Offset)
	{
		Body->Shift(Offset);
		bOnGround = true;
		Hold.clear();
		return Wall = FVec();
	}

	void LetGo()
	{
		const std::string Left = Hold;  %% hooked("let_go")
		Fall();
		%% hook let_go
	}

	FVec MoveOnHold()
	{
		%% hook move_on_hold
		return {};
	}

	void AfterHolding()
	{
		%% hook after_holding
	}
	%% endif

	%% if walls
	/** The way from a wall that the stick pushes at, or zero. */
	FVec WallPushedAt() const
	{
		const FVec Away = Input.Stick.IsZero() ? FVec() : Body->WallTowards(Input.Stick.Normal(), 0);
		return Input.Stick.Dot(Away) < -Pushed ? Away : FVec();
	}

	%% endif
	%% if cues
	/** On its own surface, a cue takes the place of that moment's plain ones. */
	void PlayCues(EMoment Moment)
	{
		if (!Current) return;
		for (const FCue& Cue : Current->Cues)
		{
			if (Cue.On != Moment) continue;
			if (Moment == EMoment::Time && std::floor((Cue.Time + Epsilon) / Dt) != Flight.GetTick()) continue;
			const auto IsOwn = [&](const FCue& It) { return It.On == Moment && It.Time == Cue.Time && It.Surface == Surface; };
			const bool bHasOwn = std::any_of(Current->Cues.begin(), Current->Cues.end(), IsOwn);
			if (Cue.Surface == (bHasOwn ? Surface : "")) Events.push_back({EHappening::Cue, Cue.Name});
		}
	}
	%% endif
	%% hook methods
};
}
