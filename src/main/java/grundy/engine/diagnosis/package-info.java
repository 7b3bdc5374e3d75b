/** Names the cause when a rejected solution is a near miss. It never changes a verdict. */
@NullMarked
package grundy.engine.diagnosis;

import org.jspecify.annotations.NullMarked;
