// Runs the exported character over the course, at two frames to a tick. It begins with another table, which is then
// reimported. "import.h" sets each member of a row from the column of its name.

#include "../read_table.h"
#include "HangtimeCharacter.h"

static void Import(const std::string& Path, UDataTable& Table)
{
	Table.Rows.clear();
	for (Hangtime::FCells& Cells : ReadTable(Path))
	{
		FHangtimeRow* Row = new FHangtimeRow;
#include "import.h"
		Table.Rows.push_back({FName{Cells["Row"].c_str()}, Row});
	}
}

// A game's own character, with the constructor that Unreal's templates give it.
class AHero : public AHangtimeCharacter
{
public:
	AHero() {}
};

int main()
{
	AHero Hero;
	UHangtimeMovementComponent& Movement = *Hero.GetHangtimeMovement();
	UDataTable Table;
	Import("before.csv", Table);
	Movement.TuningTable = &Table;
	Movement.BeginPlay();
	Import("HangtimeTuning.csv", Table);
	Table.OnDataTableChanged().Broadcast();

	std::string Events;
	const auto Note = [&Events](std::string Kind)
	{
		return [&Events, Kind](const FString& Name)
		{
			Events += " " + Kind + ":";
			for (const unsigned char Byte : Name.Text) Events += {"0123456789abcdef"[Byte / 16], "0123456789abcdef"[Byte % 16]};
		};
	};
	Movement.OnJumpLaunched.Broadcast = Note("launch");
	Movement.OnJumpPeaked.Broadcast = Note("apex");
	Movement.OnJumpLanded.Broadcast = Note("land");
	Movement.OnCue.Broadcast = Note("cue");
	Movement.OnAnimationChanged.Broadcast = Note("animation");

	std::ifstream Course("course.txt");
	Course >> World.Right >> World.Top;
	World.Right -= 30;
	World.Top -= 100;
	for (double Move, Held; Course >> Move >> Held; Events.clear())
	{
		Movement.AddInputVector(FVector(Move, 0, 0.5)); // The part that points up must do nothing.
		if (Held > 0) Hero.Jump();
		else Hero.StopJumping();
		for (int Frame = 0; Frame < 2; ++Frame) Movement.StartNewPhysics(1.f / 120, 0);
		const FVector At = Movement.UpdatedComponent->Feet;
		std::printf("= %.9g %.9g %.9g%s\n", At.X, At.Z, -At.Y, Events.c_str());
	}
	std::printf("least floor %.9g\n", Movement.GetWalkableFloorZ());
	std::printf("landings %d\n", Movement.Landings);
}
