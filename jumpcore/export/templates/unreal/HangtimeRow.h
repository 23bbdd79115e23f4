#pragma once

#include "CoreMinimal.h"
#include "Engine/DataTable.h"
#include "HangtimeLoader.h"
#include "HangtimeRow.generated.h"

/**
 * A row of HangtimeTuning.csv: one jump, one of its phases, keys or events, or one setting.
 * Every member is text, because a blank means "off" and would import into a number as 0.
 */
USTRUCT(BlueprintType)
struct FHangtimeRow : public FTableRowBase
{
	GENERATED_BODY()

	%% for column in columns
	/** «column.help | replace("°", " degrees")» */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Hangtime")
	FString «column.header»;

	%% endfor
	Hangtime::FCells ToCells(FName RowName) const
	{
		Hangtime::FCells Cells;
		Cells["Row"] = TCHAR_TO_UTF8(*RowName.ToString());
		%% for column in columns
		Cells["«column.header»"] = TCHAR_TO_UTF8(*«column.header»);
		%% endfor
		return Cells;
	}
};
