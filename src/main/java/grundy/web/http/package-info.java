/** What any server needs: addresses, keys, request bodies, refusals and static files. */
@NullMarked
package grundy.web.http;

import org.jspecify.annotations.NullMarked;
