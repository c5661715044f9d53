import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/** Runs on the JDK. It writes its certificate, prints its port, and echoes the first line of each request over TLS. */
public class TlsServer {
    public static void main(String[] arguments) throws Exception {
        char[] password = "secret".toCharArray();
        KeyStore keys = KeyStore.getInstance(new File("keys"), password);
        String certificate = Base64.getMimeEncoder().encodeToString(keys.getCertificate("test").getEncoded());
        Files.writeString(Path.of("trusted.pem"),
                "-----BEGIN CERTIFICATE-----\n" + certificate + "\n-----END CERTIFICATE-----\n");
        KeyManagerFactory managers = KeyManagerFactory.getInstance("PKIX");
        managers.init(keys, password);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(managers.getKeyManagers(), null, null);
        ServerSocket listener =
                context.getServerSocketFactory().createServerSocket(0, 8, InetAddress.getByName("127.0.0.1"));
        System.out.println(listener.getLocalPort());
        Thread server = new Thread(() -> serve(listener));
        server.setDaemon(true);
        server.start();
        System.in.read();
    }

    private static void serve(ServerSocket listener) {
        while (true) {
            try (Socket client = listener.accept()) {
                BufferedReader in = new BufferedReader(new InputStreamReader(client.getInputStream()));
                String first = in.lines().takeWhile(line -> !line.isEmpty()).toList().get(0);
                if (first.equals("stall")) {
                    stall(client, listener);
                    continue;
                }
                client.getOutputStream().write(("HTTP/1.0 200 OK\r\n\r\n" + first + " ".repeat(50_000)).getBytes());
            } catch (IOException | RuntimeException refused) {
                // The client did not trust the certificate.
            }
        }
    }

    /** Reads nothing until another client comes. Then it tells how many bytes count up, and the line after the next. */
    private static void stall(Socket client, ServerSocket listener) throws IOException {
        client.getOutputStream().write('!');
        listener.accept().close();
        InputStream in = new BufferedInputStream(client.getInputStream());
        long count = 0;
        while (in.read() == count % 251) {
            count++;
        }
        String line = new BufferedReader(new InputStreamReader(in)).readLine();
        client.getOutputStream().write((count + " " + line).getBytes());
    }
}
