#pragma once

#include "CoreMinimal.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "HangtimeMotor.h"
#include "HangtimeMovementComponent.generated.h"

class UDataTable;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FHangtimeEvent, const FString&, Name);

/**
 * Walks and falls by the tuning in a DataTable, so a retune is a reimport. Swimming, flying and root motion stay the
 * engine's. It has no network prediction. A floor's actor may have the tags "Surface:NAME" and "Spring:JUMP".
 */
UCLASS(ClassGroup = Movement)
class UHangtimeMovementComponent : public UCharacterMovementComponent
{
	GENERATED_BODY()

public:
	UHangtimeMovementComponent();

	/** HangtimeTuning.csv, imported with the row type HangtimeRow. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Hangtime")
	TObjectPtr<UDataTable> TuningTable;

	/** Set these from your input, in place of calling Jump. The stick is AddMovementInput's. */
	%% for button in ["Jump", "Attack", "Dodge"] + ["Sprint"] * sprint
	UPROPERTY(Transient, BlueprintReadWrite, Category = "Hangtime")
	bool b«button»Held = false;

	%% endfor
	/** For the fast fall. */
	UPROPERTY(Transient, BlueprintReadWrite, Category = "Hangtime")
	bool bDownHeld = false;

	%% if holds
	/** Climbs a ledge or a ladder. */
	UPROPERTY(Transient, BlueprintReadWrite, Category = "Hangtime")
	bool bUpHeld = false;

	%% endif
	%% hook body_state

	%% for event in ["JumpLaunched", "JumpPeaked", "JumpLanded", "JumpArrived", "Cue", "AnimationChanged"] + ["Grabbed"] * holds
	UPROPERTY(BlueprintAssignable, Category = "Hangtime")
	FHangtimeEvent On«event»;

	%% endfor
	/** It is read before the next move, and again whenever it changes. A table with a fault is logged and not used. */
	UFUNCTION(BlueprintCallable, Category = "Hangtime")
	void SetTuningTable(UDataTable* Table);

	/** Makes a jump now, whatever the buttons do. False if there is none of that name. */
	UFUNCTION(BlueprintCallable, Category = "Hangtime")
	bool LaunchJump(const FString& JumpName);

	/** Flies the feet to a point of the world by that jump's aiming. False if there is no such jump, or no arc. */
	UFUNCTION(BlueprintCallable, Category = "Hangtime")
	bool LaunchJumpAt(const FString& JumpName, FVector Point);

	virtual void BeginPlay() override;
	virtual void StartNewPhysics(float DeltaTime, int32 Iterations) override;

	/** For the motor. */
	void MoveBy(const Hangtime::FVec& Motion, bool bOnGround, Hangtime::FContacts& Contacts);
	Hangtime::FVec WallTowards(const Hangtime::FVec& Way, double Reach) const;
	FHitResult SweepFrom(const FVector& Offset, const FVector& Delta) const;

private:
	void MarkTableChanged() { bTableChanged = true; }
	void LoadTable();
	const Hangtime::FJumpTuning* FindJump(const FString& JumpName) const;
	Hangtime::FControls ReadControls() const;
	void RunBy(const FVector& Delta, Hangtime::FContacts& Contacts);
	void FlyBy(FVector Delta, Hangtime::FContacts& Contacts);
	void StandOn(const FHitResult& Hit, Hangtime::FContacts& Contacts);
	FHangtimeEvent& EventFor(Hangtime::EHappening Kind);

	std::optional<Hangtime::FTuning> Tuning;
	std::optional<Hangtime::FMotor> Motor;
	FHitResult LastFloorHit;
	FVector MotorVelocity = FVector::ZeroVector; // As the motor left it. Any other is a push.
	float FrameSeconds = 0;
	bool bTableChanged = false, bMotorHasControl = false, bInMotorUpdate = false;
};
