%% set D = "3D"
%% include "_body.gd"
