// A stand-in for what the exported classes use of Unreal, in a room of three planes: floor, right wall and ceiling.
// The engine's other headers are left empty.

#pragma once

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <functional>
#include <string>
#include <vector>

#define UCLASS(...)
#define USTRUCT(...)
#define UPROPERTY(...)
#define UFUNCTION(...)
#define GENERATED_BODY()
#define TEXT(Text) ToWide(Text)
#define TCHAR_TO_UTF8(Text) ToNarrow(Text)
#define UTF8_TO_TCHAR(Text) ToWide(Text)
#define SCENE_QUERY_STAT(Name) #Name
#define DEFINE_LOG_CATEGORY_STATIC(...)
#define UE_LOG(Category, Level, Format, ...) Log(Format, __VA_ARGS__)
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(Name, Type, Parameter) struct Name { std::function<void(Type)> Broadcast; }

// Unreal's own macros with plain names, which the exported code must leave alone.
#define PI (3.1415926535897932f)
#define DELTA (0.00001f)
#define IN
#define OUT
#define check(Condition)
#define verify(Condition)
#define ensure(Condition)

// Unreal's characters are wide. These keep their bytes, and are only a type that does not mix with char.
enum class TCHAR : char {};
inline const TCHAR* ToWide(const char* Text) { return reinterpret_cast<const TCHAR*>(Text); }
inline const char* ToNarrow(const TCHAR* Text) { return reinterpret_cast<const char*>(Text); }
template <typename... Texts> void Log(const TCHAR* Format, Texts... Parts)
{
	std::printf(ToNarrow(Format), ToNarrow(Parts)...);
}

using int32 = int;
template <typename T> using TObjectPtr = T*;
template <typename To, typename From> To* CastChecked(From* Object) { return static_cast<To*>(Object); }

struct FString
{
	std::string Text;
	FString(const char* InText = "") : Text(InText) {}
	FString(const TCHAR* InText) : Text(ToNarrow(InText)) {}
	const TCHAR* operator*() const { return ToWide(Text.c_str()); }
	bool RemoveFromStart(const FString& Prefix)
	{
		if (Text.rfind(Prefix.Text, 0) != 0) return false;
		Text.erase(0, Prefix.Text.size());
		return true;
	}
};

struct FName
{
	FString Text;
	FString ToString() const { return Text; }
};

struct FVector
{
	double X, Y, Z;
	static const FVector ZeroVector;
	FVector(double InX = 0, double InY = 0, double InZ = 0) : X(InX), Y(InY), Z(InZ) {}
	FVector operator+(const FVector& V) const { return {X + V.X, Y + V.Y, Z + V.Z}; }
	FVector operator-(const FVector& V) const { return *this + V * -1; }
	FVector operator*(double K) const { return {X * K, Y * K, Z * K}; }
	FVector operator/(double K) const { return *this * (1 / K); }
	bool IsNearlyZero(double Most = 1e-4) const { return std::max({std::abs(X), std::abs(Y), std::abs(Z)}) <= Most; }
	bool Equals(const FVector& V, double Most) const { return (*this - V).IsNearlyZero(Most); }
	static FVector VectorPlaneProject(const FVector& V, const FVector& N) { return V - N * (V.X * N.X + V.Y * N.Y + V.Z * N.Z); }
};
inline const FVector FVector::ZeroVector;

struct FBox { FVector Min, Max; };
template <typename T> using TArray = std::vector<T>;
struct AActor { std::vector<FName> Tags; };
struct FQuat {};
struct FCollisionShape {};
struct FCollisionResponseParams {};
struct FCollisionQueryParams { FCollisionQueryParams(const char*, bool, const AActor*) {} };
enum EMovementMode { MOVE_Walking, MOVE_Falling };
enum EShrinkCapsuleExtent { SHRINK_None };

struct FHitResult
{
	explicit FHitResult(float InTime = 1) : Time(InTime) {}
	float Time;
	FVector Normal, ImpactNormal;
	bool IsValidBlockingHit() const { return !Normal.IsNearlyZero(); }
	AActor* GetActor() const
	{
		static AActor Floor{{{"Other"}, {"Surface:honey"}}};
		return &Floor;
	}
};

struct FFindFloorResult
{
	FHitResult HitResult;
	bool IsWalkableFloor() const { return HitResult.Normal.Z > 0; }
};

struct UWorld
{
	double Right = 0, Top = 0; // How far the feet can go.

	bool SweepSingleByChannel(FHitResult& Hit, const FVector& From, const FVector& To, FQuat = {}, int = 0,
		FCollisionShape = {}, FCollisionQueryParams = {"", false, nullptr}, FCollisionResponseParams = {}) const
	{
		Hit = FHitResult();
		const auto Meet = [&](double Gap, double Move, const FVector& Normal)
		{
			if (Move <= 0 || Gap > Move * Hit.Time) return;
			Hit.Time = static_cast<float>(std::max(0.0, Gap / Move));
			Hit.Normal = Hit.ImpactNormal = Normal;
		};
		Meet(From.Z, From.Z - To.Z, {0, 0, 1});
		Meet(Top - From.Z, To.Z - From.Z, {0, 0, -1});
		Meet(Right - From.X, To.X - From.X, {-1, 0, 0});
		return Hit.IsValidBlockingHit();
	}
};
inline UWorld World;

struct USceneComponent
{
	FVector Feet;
	FVector GetComponentLocation() const { return Feet; }
	void AddWorldOffset(const FVector& Delta) { Feet = Feet + Delta; }
	FQuat GetComponentQuat() const { return {}; }
	int GetCollisionObjectType() const { return 0; }
	bool IsSimulatingPhysics() const { return false; }
};

struct FTableRowBase {};
class UDataTable
{
public:
	struct FChanged
	{
		std::function<void()> Broadcast;
		void RemoveAll(const void*) { Broadcast = nullptr; }
		template <typename T> void AddUObject(T* Object, void (T::*Method)()) { Broadcast = std::bind(Method, Object); }
	} Changed;
	std::vector<std::pair<FName, const FTableRowBase*>> Rows;

	FChanged& OnDataTableChanged() { return Changed; }
	FString GetName() const { return "Table"; }
	template <typename T> void ForeachRow(const TCHAR*, std::function<void(const FName&, const T&)> Visit) const
	{
		for (const auto& Row : Rows) Visit(Row.first, *static_cast<const T*>(Row.second));
	}
};

class UCharacterMovementComponent
{
public:
	using Super = UCharacterMovementComponent;
	static constexpr float MIN_TICK_TIME = 1e-6f;

	virtual ~UCharacterMovementComponent() = default;
	virtual void BeginPlay() {}
	virtual void StartNewPhysics(float, int32) {}

	USceneComponent* UpdatedComponent = new USceneComponent;
	EMovementMode MovementMode = MOVE_Falling;
	FVector Velocity;
	float MaxWalkSpeed = 0, WalkableFloorZ = 0.71f;
	int Landings = 0;

	float GetWalkableFloorZ() const { return WalkableFloorZ; }
	void SetWalkableFloorAngle(float Degrees) { WalkableFloorZ = std::cos(Degrees * 3.14159265f / 180); }
	FVector GetActorFeetLocation() const { return UpdatedComponent->Feet; }
	FVector GetImpartedMovementBaseVelocity() const { return {}; }
	float GetMaxAcceleration() const { return 2048; }
	void AddInputVector(const FVector& Input) { Acceleration = Input * GetMaxAcceleration(); }

protected:
	AActor* CharacterOwner = nullptr;
	FVector Acceleration, RequestedVelocity;
	bool bHasRequestedVelocity = false;
	FFindFloorResult CurrentFloor;

	UWorld* GetWorld() const { return &World; }
	FString GetPathName() const { return "Movement"; }
	FCollisionShape GetPawnCapsuleCollisionShape(EShrinkCapsuleExtent) const { return {}; }
	bool HasValidData() const { return true; }
	bool HasRootMotionSources() const { return false; }
	bool HasAnimRootMotion() const { return false; }
	bool IsFalling() const { return MovementMode == MOVE_Falling; }
	bool IsValidLandingSpot(const FVector&, const FHitResult& Hit) const { return Hit.Normal.Z > 0; }
	void InitCollisionParams(FCollisionQueryParams&, FCollisionResponseParams&) const {}
	void SetMovementMode(EMovementMode Mode) { MovementMode = Mode; }
	void HandleImpact(const FHitResult&, float, const FVector&) {}
	void AdjustFloorHeight() {}
	void SetBaseFromFloor(const FFindFloorResult&) {}

	void ProcessLanded(const FHitResult&, float RemainingTime, int32 Iterations)
	{
		++Landings;
		SetMovementMode(MOVE_Walking);
		StartNewPhysics(RemainingTime, Iterations);
	}

	void FindFloor(const FVector& At, FFindFloorResult& Floor, bool) const
	{
		World.SweepSingleByChannel(Floor.HitResult, At, At - FVector(0, 0, 45));
	}

	bool SafeMoveUpdatedComponent(const FVector& Delta, const FQuat&, bool, FHitResult& Hit)
	{
		FVector& Feet = UpdatedComponent->Feet;
		World.SweepSingleByChannel(Hit, Feet, Feet + Delta);
		Feet = Feet + Delta * Hit.Time;
		return true;
	}

	void MoveAlongFloor(const FVector& InVelocity, float Seconds)
	{
		FHitResult Hit;
		if (MovementMode == MOVE_Walking) SafeMoveUpdatedComponent(FVector(InVelocity.X, InVelocity.Y) * Seconds, {}, true, Hit);
	}

	FVector ComputeSlideVector(const FVector& Delta, float Time, const FVector& Normal, const FHitResult&) const
	{
		return FVector::VectorPlaneProject(Delta, Normal) * Time;
	}
};

struct FObjectInitializer
{
	mutable UCharacterMovementComponent* Movement = nullptr;
	static FObjectInitializer& Get()
	{
		static FObjectInitializer Current;
		return Current;
	}
	template <typename T> const FObjectInitializer& SetDefaultSubobjectClass(FName) const
	{
		Movement = new T;
		return *this;
	}
};

class ACharacter : public AActor
{
public:
	using Super = ACharacter;
	static inline const FName CharacterMovementComponentName;

	ACharacter(const FObjectInitializer& Initializer = FObjectInitializer::Get()) : Movement(Initializer.Movement) {}
	virtual ~ACharacter() = default;
	UCharacterMovementComponent* GetCharacterMovement() const { return Movement; }
	virtual void Jump() {}
	virtual void StopJumping() {}

private:
	UCharacterMovementComponent* Movement;
};
