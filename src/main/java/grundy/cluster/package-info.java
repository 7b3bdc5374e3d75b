/**
 * Gradings on other machines. A server or a batch is a client: {@link grundy.cluster.BrokerPool}
 * publishes its jobs, and each {@link grundy.cluster.GradingWorker} takes as many as it has cores.
 * RabbitMQ delivers, redelivers and gives up; {@link grundy.cluster.Queues} says how.
 */
@NullMarked
package grundy.cluster;

import org.jspecify.annotations.NullMarked;
