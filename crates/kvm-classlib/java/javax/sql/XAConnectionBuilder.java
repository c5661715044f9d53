package javax.sql;

import java.sql.SQLException;
import java.sql.ShardingKey;

public interface XAConnectionBuilder {
    XAConnectionBuilder user(String user);

    XAConnectionBuilder password(String password);

    XAConnectionBuilder shardingKey(ShardingKey key);

    XAConnectionBuilder superShardingKey(ShardingKey key);

    XAConnection build() throws SQLException;
}
