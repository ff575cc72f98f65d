/* Paths as text. Nothing here touches the disk. */
#pragma once

#include "base/text.h"

/* The result is empty, and so names no file, if `folder` is empty or it would not fit. */
LongText path_join(const char *folder, const char *name);

/* For "a/b.ini": "a", "b.ini", "b" and "ini". A bare name's folder is ".", and a missing extension is "". */
LongText path_folder(const char *path);
const char *path_name(const char *path);
ShortText path_stem(const char *path);
const char *path_extension(const char *path);

/* A file stem for a name that a player typed: readable, valid on every platform, and never a way out of a folder. */
ShortText path_safe_stem(const char *name);
