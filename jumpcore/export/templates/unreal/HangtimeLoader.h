#pragma once

#include "HangtimeTuning.h"

#include <map>

namespace Hangtime
{
/** What this code was exported with. A table that needs more is refused, and calls for a new export. */
inline constexpr const char* Parts[] = «listed»;

/** One row of the table: each cell's text by its column's header. A blank is the field's default. */
using FCells = std::map<std::string, std::string>;

/** The tuning in a table's rows. If they hold none, OutError names the row, the column and the cause. */
std::optional<FTuning> LoadTuning(const std::vector<FCells>& Rows, std::string& OutError);
}
