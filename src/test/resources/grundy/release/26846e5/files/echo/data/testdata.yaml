on_reject: continue
grader_flags: always_accept
range: 0 4
