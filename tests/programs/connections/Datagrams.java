// kvm-api: the Connector framework
import static probe.Probe.show;
import static probe.Probe.showKind;

import java.io.IOException;
import javax.microedition.io.Connector;
import javax.microedition.io.Datagram;
import javax.microedition.io.UDPDatagramConnection;

/** A UDP client and server within one program. */
public class Datagrams {
    public static void main(String[] args) throws IOException, InterruptedException {
        UDPDatagramConnection server = (UDPDatagramConnection) Connector.open("datagram://");
        String url = "datagram://127.0.0.1:" + server.getLocalPort();
        UDPDatagramConnection client = (UDPDatagramConnection) Connector.open(url);

        Datagram request = client.newDatagram(20);
        show("fresh", () -> request.getLength() + " " + url.equals(request.getAddress()));
        request.writeUTF("ping");
        request.writeInt(7);
        show("written", request::getLength);
        client.send(request);

        Datagram received = server.newDatagram(new byte[32], 32);
        received.setData(received.getData(), 2, 30);
        server.receive(received);
        show("received", () -> received.getOffset() + " " + received.getLength() + received.readUTF()
                + received.readInt());
        showKind("past the end", received::readByte);
        show("sender", () -> received.getAddress().equals("datagram://127.0.0.1:" + client.getLocalPort()));

        Datagram reply = server.newDatagram("pong".getBytes(), 4);
        showKind("no address", () -> server.send(reply));
        reply.setAddress(received);
        server.send(reply);
        reply.reset();
        server.send(reply);
        Datagram small = client.newDatagram(3);
        client.receive(small);
        show("cut to fit", () -> new String(small.getData(), 0, small.getLength()));
        client.receive(small);
        show("empty", small::getLength);

        showKind("full", () -> small.writeInt(0));
        showKind("too long", () -> small.setLength(4));
        showKind("too large", () -> client.newDatagram(client.getMaximumLength() + 1));
        showKind("other scheme", () -> small.setAddress("socket://127.0.0.1:1"));

        Thread waiter = new Thread(() -> {
            showKind("interrupted", () -> server.receive(received));
            showKind("closed", () -> server.receive(received));
        });
        waiter.start();
        waiter.interrupt();
        while (waiter.isInterrupted()) {
            Thread.sleep(1);
        }
        server.close();
        waiter.join();
    }
}
