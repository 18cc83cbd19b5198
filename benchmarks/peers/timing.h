/* What the drivers in C share: reading a feed, taking turns, and timing. */
#pragma once
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { WIDTH = 375, SIDE = 16, MOST_FIELDS = 16 };

/* Reads lines of fields between tabs. Each line's fields end with NULL. */
static char ***read_cells(const char *path, int *count) {
  FILE *file = fopen(path, "r");
  char ***cells = NULL, *line = NULL;
  size_t size;
  if (!file) exit(2);
  for (*count = 0; getline(&line, &size, file) > 1; line = NULL) {
    char **fields = calloc(MOST_FIELDS + 1, sizeof *fields);
    line[strcspn(line, "\n")] = 0;
    for (int i = 0; line && i < MOST_FIELDS; i++) fields[i] = strsep(&line, "\t");
    cells = realloc(cells, ++*count * sizeof *cells);
    cells[*count - 1] = fields;
  }
  return cells;
}

/* Where run.py paces several engines, they take turns of 250 cells. */
static void wait_for_turn(int cell) {
  if (cell % 250 == 0 && getenv("PACED")) puts(""), fflush(stdout), getchar();
}

static double now(void) {
  struct timespec t;
  clock_gettime(CLOCK_MONOTONIC, &t);
  return t.tv_sec * 1e6 + t.tv_nsec / 1e3;
}

static int ascending(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Prints the mean and the 99th percentile of each series, without the first tenth. */
static void report(const char **names, double **series, int kinds, int count) {
  for (int kind = 0; kind < kinds; kind++) {
    double *values = series[kind] + count / 10, sum = 0;
    int n = count - count / 10;
    qsort(values, n, sizeof *values, ascending);
    for (int i = 0; i < n; i++) sum += values[i];
    printf("%s\"%s\": %f, \"%s_p99\": %f", kind ? ", " : "{", names[kind], sum / n, names[kind], values[n * 99 / 100]);
  }
  puts("}");
}
