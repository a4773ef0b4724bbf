import { once } from 'node:events';
import { connect, createServer } from 'node:net';

const LOOPBACK = '127.0.0.1';

/**
 * A TCP proxy in front of the service. The service names its socket after the Host header, so
 * sockets come through here too.
 */
export class FaultyProxy {
  cutSockets = 0;
  lostReplies = 0;
  private links = new Set();
  private repliesToLose = 0;
  private server = createServer((client) => this.link(client));

  async start(serviceUrl) {
    this.pointAt(serviceUrl);
    await once(this.server.listen(0, LOOPBACK), 'listening');
    this.url = `http://${LOOPBACK}:${this.server.address().port}`;
    return this;
  }

  /** With null, every new connection is dropped. */
  pointAt(serviceUrl) {
    this.port = serviceUrl && Number(new URL(serviceUrl).port);
  }

  get sockets() {
    return [...this.links].filter((link) => link.isSocket);
  }

  /** Cuts a socket now, or when so many more bytes have gone to the client, in mid-message. */
  cut(link, afterBytes = 0) {
    link.bytesLeft = afterBytes;
    if (afterBytes > 0) return;
    this.cutSockets += 1;
    link.destroy();
  }

  /** From now on the socket carries nothing, and neither end is told. */
  freeze(link) {
    link.isFrozen = true;
  }

  loseNextReplyToAMove() {
    this.repliesToLose += 1;
  }

  async stop() {
    for (const link of this.links) link.destroy();
    await new Promise((resolve) => this.server.close(resolve));
  }

  private link(client) {
    if (!this.port) return client.resetAndDestroy();

    const service = connect(this.port, LOOPBACK);
    const link = {
      bytesLeft: Infinity,
      destroy: () => {
        this.links.delete(link);
        client.destroy();
        service.destroy();
      },
    };
    this.links.add(link);

    client.on('data', (bytes) => {
      link.isSocket ||= /^upgrade: websocket/im.test(bytes.toString());
      link.carriesMove ||= bytes.includes('mutation makeMove');
      if (!link.isFrozen) service.write(bytes);
    });
    service.on('data', (bytes) => this.reply(link, client, bytes));
    for (const end of [client, service]) {
      end.setNoDelay().on('error', link.destroy).on('close', link.destroy);
    }
  }

  private reply(link, client, bytes) {
    if (link.isFrozen) return;
    if (link.carriesMove && this.repliesToLose > 0) {
      this.repliesToLose -= 1;
      this.lostReplies += 1;
      return link.destroy();
    }

    link.carriesMove = false;
    client.write(bytes.subarray(0, link.bytesLeft));
    link.bytesLeft -= bytes.length;
    if (link.bytesLeft <= 0) this.cut(link);
  }
}
