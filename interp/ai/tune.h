#pragma once
#include <stdlib.h>
#define TUNE(name, usual) __extension__({ static float tuned_ = -1e9F; if (tuned_ == -1e9F) tuned_ = getenv("T_" name) ? (float)atof(getenv("T_" name)) : (usual); tuned_; })
