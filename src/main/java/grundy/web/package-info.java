/**
 * The practice judge in the browser. Every request passes the {@code Guard}. A submission goes to
 * the history's backlog, from which the {@code SubmissionDispatcher} grades one at a time; a run or
 * a stress test is one of the {@code RunQueue}, which are not kept. Pages poll for HTML fragments,
 * so all rendering is the server's.
 */
@NullMarked
package grundy.web;

import org.jspecify.annotations.NullMarked;
