// The drawings of report.html, as inline SVG that its style sheet colours.

#ifndef TILEFUZZ_FUZZ_REPORT_FIGURES_H
#define TILEFUZZ_FUZZ_REPORT_FIGURES_H

#include "fuzz/report/Contents.h"
#include "fuzz/report/Markup.h"

namespace tilefuzz {

/// Shows which elements are wrong, in a bounded size for any shape.
void addDifferenceMap(Markup &html, const Difference &difference);

/// Shows how the number of findings grew.
void addTimeline(Markup &html, const Report &report);

} // namespace tilefuzz

#endif // TILEFUZZ_FUZZ_REPORT_FIGURES_H
