#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Character.h"
#include "HangtimeMovementComponent.h"
#include "HangtimeCharacter.generated.h"

/** A character that moves by a Hangtime tuning. Its Jump and StopJumping press and release the jump button. */
UCLASS()
class AHangtimeCharacter : public ACharacter
{
	GENERATED_BODY()

public:
	// The default lets a subclass keep a constructor without arguments, as those of Unreal's templates have.
	AHangtimeCharacter(const FObjectInitializer& ObjectInitializer = FObjectInitializer::Get())
		: Super(ObjectInitializer.SetDefaultSubobjectClass<UHangtimeMovementComponent>(CharacterMovementComponentName))
	{
	}

	UFUNCTION(BlueprintPure, Category = "Hangtime")
	UHangtimeMovementComponent* GetHangtimeMovement() const
	{
		return CastChecked<UHangtimeMovementComponent>(GetCharacterMovement());
	}

	virtual void Jump() override { GetHangtimeMovement()->bJumpHeld = true; }
	virtual void StopJumping() override { GetHangtimeMovement()->bJumpHeld = false; }
};
