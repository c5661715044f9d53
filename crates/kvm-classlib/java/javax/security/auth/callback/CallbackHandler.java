package javax.security.auth.callback;

import java.io.IOException;

/** Puts questions to the user. */
public interface CallbackHandler {
    void handle(Callback[] callbacks) throws IOException, UnsupportedCallbackException;
}
