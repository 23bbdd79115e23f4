#include "HangtimeMovementComponent.h"

#include "Components/SceneComponent.h"
#include "Engine/DataTable.h"
#include "Engine/World.h"
#include "GameFramework/Character.h"
#include "HangtimeRow.h"

DEFINE_LOG_CATEGORY_STATIC(LogHangtime, Log, All);

namespace Hangtime
{
static constexpr double WallTouch = 1; // Centimetres. A sweep stops a little short of what it hits.

static FVec ToVec(const FVector& Vector) { return {Vector.X, Vector.Y, Vector.Z}; }
static FVector ToVector(const FVec& Vector) { return FVector(Vector.X, Vector.Y, Vector.Z); }

struct FCapsuleBody final : IBody
{
	explicit FCapsuleBody(UHangtimeMovementComponent& InOwner) : Owner(InOwner) {}
	void MoveBy(const FVec& Motion, bool bOnGround, FContacts& Contacts) override { Owner.MoveBy(Motion, bOnGround, Contacts); }
	FVec WallTowards(const FVec& Way, double Reach) const override { return Owner.WallTowards(Way, Reach); }
	%% if probes
	double GetSkin() const override { return 3; } // Unreal holds a walking capsule up to 2.4 cm above the floor.
	void Shift(const FVec& Offset) override { Owner.UpdatedComponent->AddWorldOffset(ToVector(Offset)); }

	FSweep Sweep(const FVec& From, const FVec& Motion) const override
	{
		const FHitResult Hit = Owner.SweepFrom(ToVector(From), ToVector(Motion));
		return {Hit.Time, ToVec(Hit.Normal)};
	}
	%% endif
	%% hook body_methods

	UHangtimeMovementComponent& Owner;
};

/** What follows the prefix in one of an actor's tags. */
static std::string TagValue(const AActor* Actor, const FString& Prefix)
{
	if (!Actor) return {};
	for (const FName& Tag : Actor->Tags)
	{
		FString Text = Tag.ToString();
		if (Text.RemoveFromStart(Prefix)) return TCHAR_TO_UTF8(*Text);
	}
	return {};
}
}

UHangtimeMovementComponent::UHangtimeMovementComponent()
{
	SetWalkableFloorAngle(60.01f); // Hangtime's steepest floor, and a little for rounding.
}

void UHangtimeMovementComponent::BeginPlay()
{
	Super::BeginPlay();
	SetTuningTable(TuningTable);
	LoadTable();
}

void UHangtimeMovementComponent::SetTuningTable(UDataTable* Table)
{
	if (TuningTable) TuningTable->OnDataTableChanged().RemoveAll(this);
	TuningTable = Table;
	if (TuningTable) TuningTable->OnDataTableChanged().AddUObject(this, &UHangtimeMovementComponent::MarkTableChanged);
	MarkTableChanged();
}

void UHangtimeMovementComponent::LoadTable()
{
	bTableChanged = false;
	if (!TuningTable)
	{
		UE_LOG(LogHangtime, Error, TEXT("%s has no Tuning Table"), *GetPathName());
		return;
	}
	std::vector<Hangtime::FCells> Rows;
	TuningTable->ForeachRow<FHangtimeRow>(TEXT("Hangtime"), [&Rows](const FName& RowName, const FHangtimeRow& Row)
	{
		Rows.push_back(Row.ToCells(RowName));
	});
	std::string Fault;
	std::optional<Hangtime::FTuning> Loaded = Hangtime::LoadTuning(Rows, Fault);
	if (!Loaded)
	{
		UE_LOG(LogHangtime, Error, TEXT("%s: %s"), *TuningTable->GetName(), *FString(UTF8_TO_TCHAR(Fault.c_str())));
		return;
	}
	Motor.reset();
	Tuning = std::move(Loaded);
	Motor.emplace(*Tuning);
	bMotorHasControl = false;
	MaxWalkSpeed = static_cast<float>(Tuning->RunSpeed); // Path following and animation go by it.
}

const Hangtime::FJumpTuning* UHangtimeMovementComponent::FindJump(const FString& JumpName) const
{
	return Tuning ? Tuning->Find(TCHAR_TO_UTF8(*JumpName)) : nullptr;
}

bool UHangtimeMovementComponent::LaunchJump(const FString& JumpName)
{
	const Hangtime::FJumpTuning* Jump = FindJump(JumpName);
	if (!Jump) return false;
	Motor->Launch(*Jump);
	bMotorHasControl = true;
	MotorVelocity = Velocity;
	return true;
}

bool UHangtimeMovementComponent::LaunchJumpAt(const FString& JumpName, FVector Point)
{
	const Hangtime::FJumpTuning* Jump = FindJump(JumpName);
	if (!Jump || !Motor->LaunchAt(*Jump, Hangtime::ToVec(Point - GetActorFeetLocation()))) return false;
	bMotorHasControl = true;
	MotorVelocity = Velocity;
	return true;
}

void UHangtimeMovementComponent::StartNewPhysics(float DeltaTime, int32 Iterations)
{
	if (bInMotorUpdate || DeltaTime < MIN_TICK_TIME || !HasValidData()) return;
	if (bTableChanged) LoadTable();
	const bool bWalksOrFalls = MovementMode == MOVE_Walking || MovementMode == MOVE_Falling;
	if (!Motor || !bWalksOrFalls || HasRootMotionSources() || HasAnimRootMotion() || UpdatedComponent->IsSimulatingPhysics())
	{
		bMotorHasControl = false;
		Super::StartNewPhysics(DeltaTime, Iterations);
		return;
	}

	// LaunchCharacter, an impulse or another movement mode has had its say.
	if (!bMotorHasControl || !Velocity.Equals(MotorVelocity, 0.01)) Motor->Push(Hangtime::ToVec(Velocity));
	bMotorHasControl = bInMotorUpdate = true;
	FrameSeconds = DeltaTime;
	Hangtime::FCapsuleBody Body(*this);
	%% hook body_floor
	Motor->Update(DeltaTime, ReadControls(), Body);
	bInMotorUpdate = false;
	if (MovementMode == MOVE_Walking || MovementMode == MOVE_Falling)
	{
		if (Motor->IsOnGround() && IsFalling()) ProcessLanded(LastFloorHit, 0, Iterations);
		else if (!Motor->IsOnGround() && !IsFalling()) SetMovementMode(MOVE_Falling);
		Velocity = MotorVelocity = Hangtime::ToVector(Motor->GetVelocity());
	}
	for (const Hangtime::FHappening& Happened : Motor->TakeEvents())
	{
		EventFor(Happened.Kind).Broadcast(FString(UTF8_TO_TCHAR(Happened.Name.c_str())));
	}
}

Hangtime::FControls UHangtimeMovementComponent::ReadControls() const
{
	// An AI that follows a path asks for a velocity, and not for an acceleration.
	const double Full = bHasRequestedVelocity ? Tuning->RunSpeed : GetMaxAcceleration();
	Hangtime::FControls Controls;
	const Hangtime::FVec Wanted = Hangtime::ToVec(bHasRequestedVelocity ? RequestedVelocity : Acceleration);
	if (Full > 0) Controls.Stick = Wanted.Flat() * (1 / Full);
	Controls.bUp = bUpHeld;  %% holds
	Controls.bDown = bDownHeld;
	Controls.bSprint = bSprintHeld;  %% sprint
	Controls.Held = {bJumpHeld, bAttackHeld, bDodgeHeld};
	return Controls;
}

void UHangtimeMovementComponent::MoveBy(const Hangtime::FVec& Motion, bool bOnGround, Hangtime::FContacts& Contacts)
{
	if (bOnGround && IsFalling()) ProcessLanded(LastFloorHit, 0, 0);
	else if (!bOnGround && MovementMode == MOVE_Walking) SetMovementMode(MOVE_Falling);
	if (!HasValidData()) return; // A handler of the landing may have destroyed it.

	const FVector Start = UpdatedComponent->GetComponentLocation();
	if (bOnGround) RunBy(Hangtime::ToVector(Motion), Contacts);
	else FlyBy(Hangtime::ToVector(Motion), Contacts);
	if (HasValidData()) Contacts.Moved = Contacts.Moved + Hangtime::ToVec(UpdatedComponent->GetComponentLocation() - Start);
}

// Ramps, steps and moving bases are the engine's.
void UHangtimeMovementComponent::RunBy(const FVector& Delta, Hangtime::FContacts& Contacts)
{
	const FVector Start = UpdatedComponent->GetComponentLocation();
	if (!Delta.IsNearlyZero()) MoveAlongFloor(Delta / FrameSeconds, FrameSeconds);
	if (!HasValidData()) return;
	const FVector End = UpdatedComponent->GetComponentLocation();
	const Hangtime::FVec Shortfall = Hangtime::ToVec(Start + Delta - End).Flat();
	if (Shortfall.Size() > 0.01) Contacts.WallNormal = WallTowards(Shortfall.Normal(), 0);

	FindFloor(End, CurrentFloor, false);
	if (!CurrentFloor.IsWalkableFloor()) return;
	AdjustFloorHeight();
	SetBaseFromFloor(CurrentFloor);
	StandOn(CurrentFloor.HitResult, Contacts);
}

void UHangtimeMovementComponent::FlyBy(FVector Delta, Hangtime::FContacts& Contacts)
{
	for (int32 Slide = 0; Slide < 3 && HasValidData() && !Delta.IsNearlyZero(); ++Slide)
	{
		FHitResult Hit(1.f);
		SafeMoveUpdatedComponent(Delta, UpdatedComponent->GetComponentQuat(), true, Hit);
		if (!HasValidData() || !Hit.IsValidBlockingHit()) return;
		if (IsValidLandingSpot(UpdatedComponent->GetComponentLocation(), Hit))
		{
			StandOn(Hit, Contacts);
			Delta = FVector::VectorPlaneProject(FVector(Delta.X, Delta.Y, 0) * (1 - Hit.Time), Hit.Normal);
			continue;
		}
		HandleImpact(Hit, FrameSeconds, Delta);
		if (Hit.Normal.Z <= -GetWalkableFloorZ()) Contacts.bCeiling = true;
		else Contacts.WallNormal = Hangtime::ToVec(Hit.Normal).Flat().Normal();
		Delta = ComputeSlideVector(Delta, 1 - Hit.Time, Hit.Normal, Hit);
	}
}

void UHangtimeMovementComponent::StandOn(const FHitResult& Hit, Hangtime::FContacts& Contacts)
{
	LastFloorHit = Hit;
	Contacts.FloorNormal = Hangtime::ToVec(Hit.ImpactNormal);
	Contacts.Surface = Hangtime::TagValue(Hit.GetActor(), TEXT("Surface:"));
	Contacts.Spring = Hangtime::TagValue(Hit.GetActor(), TEXT("Spring:"));
}

Hangtime::FVec UHangtimeMovementComponent::WallTowards(const Hangtime::FVec& Way, double Reach) const
{
	const FHitResult Hit = SweepFrom(FVector::ZeroVector, Hangtime::ToVector(Way * (Reach + Hangtime::WallTouch)));
	if (Hit.Normal.IsNearlyZero() || std::abs(Hit.Normal.Z) >= GetWalkableFloorZ()) return {};
	return Hangtime::ToVec(Hit.Normal).Flat().Normal();
}

FHitResult UHangtimeMovementComponent::SweepFrom(const FVector& Offset, const FVector& Delta) const
{
	FHitResult Hit(1.f);
	if (!HasValidData()) return Hit;
	FCollisionQueryParams Query(SCENE_QUERY_STAT(HangtimeSweep), false, CharacterOwner);
	FCollisionResponseParams Response;
	InitCollisionParams(Query, Response);
	const FVector Start = UpdatedComponent->GetComponentLocation() + Offset;
	GetWorld()->SweepSingleByChannel(Hit, Start, Start + Delta, UpdatedComponent->GetComponentQuat(),
		UpdatedComponent->GetCollisionObjectType(), GetPawnCapsuleCollisionShape(SHRINK_None), Query, Response);
	return Hit;
}

FHangtimeEvent& UHangtimeMovementComponent::EventFor(Hangtime::EHappening Kind)
{
	switch (Kind)
	{
	case Hangtime::EHappening::Launch: return OnJumpLaunched;
	case Hangtime::EHappening::Apex: return OnJumpPeaked;
	case Hangtime::EHappening::Land: return OnJumpLanded;
	case Hangtime::EHappening::Arrive: return OnJumpArrived;
	case Hangtime::EHappening::Cue: return OnCue;
	case Hangtime::EHappening::Grab: return OnGrabbed;  %% holds
	default: return OnAnimationChanged;
	}
}
