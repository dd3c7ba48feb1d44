/* A body that has long been sinking where nothing can reach it is left where it is. */
#ifndef PLIMSOLL_WORLD_IDLE_RETIRE_H
#define PLIMSOLL_WORLD_IDLE_RETIRE_H

#include "world/body/body.h"

/* Called before each tick. True if the body is retired, and sits the tick out. */
bool retire_if_lost(body *b);

#endif
