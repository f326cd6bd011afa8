#pragma once

// vtc compiles Vue templates the Vue 2 way and the Vue 3 way, and shows what changes.
//
// Every function takes text and returns values that own their data. None reads a file, keeps state or reports bad
// input by throwing, and any may be called from several threads at once.
//
// Later releases only add: members at the end of a struct, with defaults that keep today's behaviour; functions; and
// values of the sets that are strings, such as rule ids. The enumerations are closed.
#include "vtc/audit.h"
#include "vtc/compile.h"
#include "vtc/diff.h"
#include "vtc/explain.h"
#include "vtc/fix.h"
