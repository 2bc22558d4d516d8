// Other compilers' output includes this, and uses nothing of it.
#pragma once
