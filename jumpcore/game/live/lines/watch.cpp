// In your character's Tick. It needs Misc/FileHelper.h, Misc/Paths.h, HangtimeRow.h and a member `FString Watched`.
// Delete the watched file to go back to the imported table.
#if WITH_EDITOR
FString Text;
const FString Path = FPaths::ProjectDir() / TEXT("hangtime_live.csv");
if (FPaths::FileExists(Path) && FFileHelper::LoadFileToString(Text, *Path) && !Text.IsEmpty() && Text != Watched)
{
	Watched = Text;
	UDataTable* Table = NewObject<UDataTable>(this);
	Table->RowStruct = FHangtimeRow::StaticStruct();
	Table->CreateTableFromCSVString(Text);
	CastChecked<UHangtimeMovementComponent>(GetCharacterMovement())->SetTuningTable(Table);
}
#endif
