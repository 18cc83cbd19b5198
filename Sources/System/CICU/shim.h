// Empty on purpose: ICU's types clash with Foundation's own copy, so only ICUShim's .c files include it.
