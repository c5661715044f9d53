// release: 21
// no-rom: it has no keep-rules
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A server of counters and its clients, all in one program on the loopback interface. */
public class Counter {
    static final Map<String, Integer> COUNTS = new ConcurrentHashMap<>();

    static void serve(Socket socket) {
        try (socket) {
            var out = new PrintWriter(socket.getOutputStream(), true);
            new BufferedReader(new InputStreamReader(socket.getInputStream())).lines().map(line -> line.split(" "))
                    .forEach(words -> out.println(COUNTS.merge(words[0], Integer.parseInt(words[1]), Integer::sum)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void main(String[] args) throws Exception {
        var loopback = InetAddress.getLoopbackAddress();
        try (var server = new ServerSocket(0, 5, loopback)) {
            for (int client = 1; client <= 3; client++) {
                try (var socket = new Socket(loopback, server.getLocalPort())) {
                    var accepted = server.accept();
                    new Thread(() -> serve(accepted)).start();
                    socket.setTcpNoDelay(true);
                    var out = new PrintWriter(socket.getOutputStream(), true);
                    var in = new BufferedReader(new InputStreamReader(socket.getInputStream()));
                    String answer = null;
                    for (int i = 0; i < 300; i++) {
                        out.println((i % 2 == 0 ? "even " : "odd ") + i * client);
                        answer = in.readLine();
                    }
                    socket.shutdownOutput();
                    System.out.println("client " + client + ": " + answer + ", then " + in.readLine());
                }
            }
            server.setSoTimeout(30);
            try {
                server.accept();
            } catch (SocketTimeoutException e) {
                System.out.println("nobody else came");
            }
        }
        try (var sender = new DatagramSocket(0, loopback); var receiver = new DatagramSocket(0, loopback)) {
            byte[] report = ("even " + COUNTS.get("even")).getBytes();
            sender.send(new DatagramPacket(report, report.length, receiver.getLocalSocketAddress()));
            var packet = new DatagramPacket(new byte[64], 64);
            receiver.receive(packet);
            System.out.println("datagram: " + new String(packet.getData(), 0, packet.getLength()));
        }
    }
}
