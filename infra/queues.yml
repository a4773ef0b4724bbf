Resources:
  # Where a batch of the stream lies, by shard and sequence number, once its retries are used up.
  StreamFailureQueue:
    Type: AWS::SQS::Queue
    Properties:
      MessageRetentionPeriod: 1209600
      SqsManagedSseEnabled: true

Outputs:
  StreamFailureQueueUrl:
    Description: Batches of the log's stream that could not be handled
    Value: { Ref: StreamFailureQueue }
